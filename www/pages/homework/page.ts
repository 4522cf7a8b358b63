import { asInputError } from '../../shell/core/errors.ts';
import { type Dropped, readText } from '../../shell/files/read.ts';
import type { Game } from '../../shell/game/game.ts';
import type { Send } from '../../shell/session/intents.ts';
import type { Page } from '../../shell/session/page.ts';
import { homeworkView, openInput } from './Homework.tsx';
import { isInput } from './handIn.ts';
import {
  type HomeworkIntent,
  type HomeworkState,
  modesOf,
  openHomework,
  printHomework,
  updateHomework,
} from './state.ts';
import './homework.css';

/** A longer file is taken for a hand-in of a class, which no link has to hold. */
const LONGEST_OUTPUT = 100_000;

/** A lone in.txt is the input, and a lone output is diagnosed. Anything more is a class. */
async function receive(files: Dropped[], { mode }: HomeworkState, send: Send<HomeworkIntent>): Promise<void> {
  const [input, ...moreInputs] = files.filter(({ path }) => isInput(path));
  const [lone, ...others] = files.filter(({ path }) => !isInput(path));
  const mayBeOutput = lone && !others.length && mode !== 'class' && !/\.zip$/i.test(lone.path);
  const output = mayBeOutput ? await readText(lone.file, true).catch(asInputError) : undefined;
  if (typeof output === 'string' && output.trim() && output.length < LONGEST_OUTPUT)
    send({ type: 'text', name: 'out', text: output });
  else if (lone) send({ type: 'drop', files: [lone, ...others] });
  // Dealt inputs come one to a student, and are not the class's.
  if (input && !moreInputs.length) await openInput(input.file, send);
}

export function homeworkPage(games: Game[]): Page<HomeworkState, HomeworkIntent> {
  return {
    id: 'homework',
    name: 'route-homework',
    open: (params, previous) => openHomework(params, games, previous),
    print: (state) => printHomework(state, games),
    update: updateHomework,
    receive: async (files, state, send) => {
      if (modesOf(state.game).includes('class')) await receive(files, state, send);
      else send({ type: 'notice', notice: { content: { message: 'no-hand-ins' } } });
    },
    View: homeworkView(games),
  };
}
