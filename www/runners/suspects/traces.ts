// What the runs themselves say of each line, before anything is changed.
import type { Finding } from '../../core/core.ts';
import type { Evaluation } from '../base/evaluation.ts';
import { DEPTH } from '../base/trace.ts';
import type { Program } from '../sandbox/program.ts';
import type { TracedRun } from '../tracing/tracedRun.ts';
import type { Case } from './Bench.ts';

/** For each line, a figure from 0 to 1. A line that is absent has 0. */
export type ByLine = Map<number, number>;

/** A run is followed for so many lines. */
export const FOLLOWED = 20_000;
/** What is left of the blame after each move back: to a value that was used, and to a condition. */
const FADING = { operand: 0.92, condition: 0.85 };

export async function linesRun(program: Program, { request }: Case): Promise<Set<number>> {
  const trace = await program.follow({ request, limit: FOLLOWED / 10 });
  return new Set(trace?.entries.map((entry) => entry % DEPTH));
}

/** How far each line of the first wrong run is in all the wrong ones and in no right one, by Ochiai's measure. */
export function contrast(wrong: Set<number>[], right: Set<number>[]): ByLine {
  const count = (runs: Set<number>[], line: number) => runs.filter((lines) => lines.has(line)).length;
  return new Map(
    [...(wrong[0] ?? [])].map((line) => {
      const failed = count(wrong, line);
      return [line, failed / Math.sqrt(wrong.length * (failed + count(right, line)))];
    }),
  );
}

/** The wrong step's lines against those of the steps before it. */
export function stepContrast({ lines, ends }: TracedRun, { step }: Finding): ByLine {
  const steps = (ends ?? []).slice(1, (step ?? 0) + 1).map((end, i) => new Set(lines.subarray(ends?.[i], end)));
  return contrast(steps.slice(-1), steps.slice(0, -1));
}

const squeezed = (text = ''): string => text.replace(/\s/g, '');

/** The statement that printed the first wrong thing, or made the wrong move, or else the last to run. */
function lastLink(evaluations: Evaluation[], { ends }: TracedRun, { example, step, wrongChange }: Finding) {
  const printers = evaluations.filter(({ printed }) => printed);
  const expected = squeezed(example?.expected);
  if (!expected) return evaluations.filter(({ at }) => at < (ends?.[step ?? -1] ?? Infinity)).at(-1);
  let printed = '';
  const firstWrong = printers.find((printer) => {
    printed += squeezed(printer.printed);
    return !expected.startsWith(printed);
  });
  const hasValue = (printer: Evaluation) => !!wrongChange && !!printer.printed?.includes(wrongChange[1]);
  return firstWrong && (hasValue(firstWrong) || !wrongChange)
    ? firstWrong
    : (printers.filter(hasValue).at(-1) ?? evaluations.at(-1));
}

/** Follows the wrong value back through what set it and what let those lines run. Nearer lines have more. */
export async function trail(tracedRun: TracedRun, finding: Finding): Promise<ByLine> {
  const { statements, evaluations = [] } =
    (await tracedRun.ask({ about: 'entries', from: 0, to: tracedRun.lines.length })) ?? {};
  const [start, found] = [lastLink(evaluations, tracedRun, finding), new Map() as ByLine];
  const byId = new Map(evaluations.map((evaluation) => [evaluation.id, evaluation]));
  const blame = new Map<Evaluation, number>(start && [[start, 1]]);
  const waiting = start ? [start] : [];
  for (const evaluation of waiting) {
    const [share, line] = [blame.get(evaluation) as number, statements?.[evaluation.statement]?.line as number];
    found.set(line, Math.max(share, found.get(line) ?? 0));
    const operands = evaluation.pieces.filter((piece) => typeof piece !== 'string');
    const wrong = evaluation === start ? operands.filter(({ value }) => value === finding.wrongChange?.[1]) : [];
    const causes = (wrong.length ? wrong : operands).map(({ setBy }) => [setBy, FADING.operand] as const);
    for (const [id, fading] of [...causes, [evaluation.allowedBy, FADING.condition] as const]) {
      const cause = byId.get(id ?? -1);
      if (!cause || blame.has(cause)) continue;
      blame.set(cause, share * fading);
      waiting.push(cause);
    }
  }
  return found;
}
