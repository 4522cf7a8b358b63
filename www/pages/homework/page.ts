import { ASSIGNMENT_FORMAT, MARKS_FORMAT, parseSaved, type Saved } from '../../app/files/formats.ts';
import { type Dropped, readText } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import type { Page } from '../../app/session/page.ts';
import { asInputError } from '../../core/errors.ts';
import type { Problem } from '../../features/statement/problem.ts';
import { languageOfFile } from '../../runners/languages.ts';
import { openInput } from './AssignmentCard.tsx';
import { homeworkView } from './Homework.tsx';
import { hasAnswers } from './state/assignment.ts';
import { readRecord } from './state/record.ts';
import {
  type HomeworkIntent,
  type HomeworkState,
  isForClass,
  openHomework,
  printHomework,
  updateHomework,
} from './state/state.ts';
import '../../features/statement/problem.css';
import '../../features/judging/coding.css';
import '../../features/stepping/stepView.css';
import './homework.css';
import './class/class.css';
import './paper.css';

/** A longer file is taken for a hand-in of a class, which no link has to hold. */
const LONGEST_OUTPUT = 100_000;

const isInput = ({ path }: Dropped): boolean => /^(in|input)\.txt$/i.test(path);

function intentFor(saved: Saved | undefined): HomeworkIntent | undefined {
  if (saved?.format !== ASSIGNMENT_FORMAT && saved?.format !== MARKS_FORMAT) return undefined;
  return { type: 'openRecord', record: readRecord(saved), hasMarks: saved.format === MARKS_FORMAT };
}

/** Opens a saved assignment that came among the files, and gives the others. */
async function withoutOurs(files: Dropped[], send: Send<HomeworkIntent>): Promise<Dropped[]> {
  for (const saved of files.filter(({ path }) => /^[^/]*\.json$/i.test(path))) {
    const intent = intentFor(parseSaved(await readText(saved.file).catch(() => '')));
    const error = intent && send(intent);
    if (error) throw { ...error, file: saved.path };
    if (intent) return files.filter((file) => file !== saved);
  }
  return files;
}

/** Outside Mark a class, a single output is checked, with its input if both are dropped. More files are a class. */
async function receive(dropped: Dropped[], state: HomeworkState, send: Send<HomeworkIntent>): Promise<void> {
  const files = await withoutOurs(dropped, send);
  const [[input, ...inputs], [lone, ...others]] = [files.filter(isInput), files.filter((file) => !isInput(file))];
  if (hasAnswers(state) && input && !inputs.length && !lone) return openInput(input.file, send);
  const isSingle = lone && !others.length && !inputs.length && !languageOfFile(lone.path) && files === dropped;
  const mayBeOutput = isSingle && hasAnswers(state) && !isForClass(state);
  const output = mayBeOutput ? await readText(lone.file, true).catch(asInputError) : undefined;
  if (typeof output === 'string' && output.trim() && output.length < LONGEST_OUTPUT) {
    send({ type: 'text', name: 'out', text: output });
    if (input) await openInput(input.file, send);
  } else if (files.length) send({ type: 'drop', files });
}

export function homeworkPage(problems: Problem[]): Page<HomeworkState, HomeworkIntent> {
  return {
    open: (params, previous) => openHomework(params, problems, previous),
    print: (state) => printHomework(state, problems),
    update: (state, intent) => updateHomework(state, intent, problems),
    intentFor,
    receive,
    View: homeworkView(problems),
  };
}
