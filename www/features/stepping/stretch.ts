// The part of a run that a student has in mind when they ask why a line did not run.
import type { Evaluation } from '../../runners/base/evaluation.ts';
import type { ProgramText } from '../../runners/base/source.ts';
import { LANGUAGES } from '../../runners/languages.ts';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';
import type { Evaluations } from './evaluations.ts';
import { stepAt } from './timeline.ts';
import type { Stretch } from './whyNot.ts';

export type Entries = [from: number, to: number];

/** A longer stretch is looked at only where a statement's line ran last, and nearest. */
const LONGEST_READ_WHOLE = 1500;

/** The entries of the game's step, if `at` is in one. */
export function stepAround({ ends }: TracedRun, at: number): Entries | undefined {
  const step = ends ? stepAt(ends, at) : 0;
  const [from, to] = [ends?.[step - 1], ends?.[step]];
  return from === undefined || to === undefined ? undefined : [from, to];
}

export function elseFinder({ language, text }: ProgramText): Stretch['hasElse'] {
  const { otherwise, colouring } = LANGUAGES[language];
  const prose = new RegExp(`${colouring.comment}|${colouring.string}`, 'g');
  const code = text
    .replace(/\r\n?/g, '\n')
    .replace(prose, (part) => part.replace(/[^\n]/g, ''))
    .split('\n');
  return (from, to) => {
    const [first = '', ...rest] = code.slice(from - 1, to);
    const last = rest.pop();
    // Either line may have an `else` of its own, beyond a semicolon.
    const between = last === undefined ? [first] : [first.match(/;[^;]*$/), ...rest, last.split(';')[0]];
    return otherwise.test(between.join('\n'));
  };
}

/** Resolves to undefined if the program cannot be asked. */
export async function stretchOf(
  source: ProgramText,
  run: TracedRun,
  known: Evaluations,
  [from, to]: Entries,
  at: number,
): Promise<Stretch | undefined> {
  const isShort = to - from <= LONGEST_READ_WHOLE;
  const whole = await (isShort ? known.ask({ about: 'entries', from, to }) : known.around(0));
  if (!whole) return undefined;
  const { statements } = known;
  const lines = run.lines.subarray(0, to);
  const sampled = async (line: number): Promise<Evaluation[]> => {
    const entries = [lines.lastIndexOf(line, at), lines.lastIndexOf(line)].filter((entry) => entry >= from);
    return (await Promise.all(entries.map((entry) => known.around(entry)))).flatMap((found) => found ?? []);
  };
  return {
    statements,
    hasElse: elseFinder(source),
    evaluationsOf: async (index) =>
      (isShort ? whole : await sampled(statements[index]?.line ?? 0))
        .filter((evaluation) => evaluation.statement === index && evaluation.at >= from && evaluation.at < to)
        .sort((a, b) => Math.abs(a.at - at) - Math.abs(b.at - at)),
  };
}
