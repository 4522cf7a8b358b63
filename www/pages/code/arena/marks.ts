// Build errors and fouls, at their lines in the editor.
import type { Diagnostic } from '../../../core/core.ts';
import { foulCauseInWords } from '../../../features/arena/words.ts';
import { faultInWords } from '../../../features/stepping/fault.ts';
import type { Mark } from '../editor/marks.ts';
import { foulsOf } from './match.ts';
import { isStale } from './shown.ts';
import type { BotState } from './state.ts';

const marksOfFaults = (faults: Diagnostic[], fails: boolean): Mark[] =>
  faults.flatMap((fault) => (fault.line ? { line: fault.line, text: faultInWords(fault), fails } : []));

/** One to a line. Undefined once the program has been edited since its fight. */
export function marksOf(state: BotState): Mark[] | undefined {
  if (isStale(state)) return undefined;
  const { build, error, ladder = [] } = state.gym.latest.value ?? {};
  if (!build) return [];
  const fouls = [...ladder, ...[state.gym.sparring.value ?? []].flat()].flatMap(foulsOf);
  const firstFouls = fouls.filter((foul) => foul === fouls.find(({ line }) => line === foul.line));
  const marks = [
    ...marksOfFaults(error ? [error] : [], true),
    ...firstFouls.flatMap((foul) => (foul.line ? { line: foul.line, text: foulCauseInWords(foul), fails: true } : [])),
    // The compiler's warnings matter once something has gone wrong.
    ...marksOfFaults(fouls.length ? build.suspects : [], false),
  ];
  return marks.filter((mark) => mark === marks.find(({ line }) => line === mark.line));
}
