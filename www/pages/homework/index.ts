import { readText } from '../../shell/files/files.ts';
import type { Page } from '../../shell/game/game.ts';
import { openInput } from '../../shell/session/inputs.ts';
import { change, current } from '../../shell/session/session.ts';
import { arriving, inputNotes } from './desk.ts';
import { Homework } from './Homework.tsx';
import { isInput } from './hand-in.ts';

export const homework: Page = {
  id: 'homework',
  check(params) {
    if (params.game !== 'zombies') inputNotes(params);
  },
  View: Homework,
  /** A lone in.txt is the input, and a lone output is diagnosed. Anything more is a class. */
  async receive(files) {
    const inputs = files.filter(({ path }) => isInput(path));
    const [lone, ...others] = files.filter(({ path }) => !isInput(path));
    const { params } = current.peek().scene;
    if (params.game === 'zombies') change({ game: undefined });
    // Dealt inputs come one to a student, and are not the class's.
    if (inputs.length === 1 && inputs[0]) await openInput(inputs[0].file);
    if (!lone) return;
    const isOutput = !others.length && params.mode !== 'class' && !/\.zip$/i.test(lone.path);
    const output = isOutput ? await readText(lone.file, true).catch(() => '') : '';
    if (output.trim() && output.length < 100_000) return void change({ out: output, mode: undefined });
    change({ mode: 'class' });
    arriving.value = [lone, ...others];
  },
};
