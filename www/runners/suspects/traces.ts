// What the runs themselves say of each line, before anything is changed.
import type { Finding } from '../../core/core.ts';
import type { Answer, Evaluation, Statement } from '../base/evaluation.ts';
import { DEPTH } from '../base/trace.ts';
import type { Program } from '../sandbox/program.ts';
import type { TracedRun } from '../tracing/tracedRun.ts';
import type { Case } from './Bench.ts';
import { type Cases, spread } from './cases.ts';
import { blocksIn, lineAt, type Outline } from './outline/outline.ts';

/** For each line, a figure from 0 to 1. A line that is absent has 0. */
export type ByLine = Map<number, number>;

/** A run is followed for so many lines. */
export const FOLLOWED = 20_000;
/** What is left of the blame after each move back: to a value that was used, and to a condition. */
const FADING = { operand: 0.92, condition: 0.85 };

/** How many other failing cases are followed, and how many passing ones. */
const COMPARED = { failing: 4, passing: 10 };

async function linesRun(program: Program, { request }: Case): Promise<Set<number>> {
  const trace = await program.follow({ request, limit: FOLLOWED / 10 });
  return new Set(trace?.entries.map((entry) => entry % DEPTH));
}

/** How far each line of the first wrong run is in all the wrong ones and in no right one, by Ochiai's measure. */
function contrast(wrong: Set<number>[], right: Set<number>[]): ByLine {
  const count = (runs: Set<number>[], line: number) => runs.filter((lines) => lines.has(line)).length;
  return new Map(
    [...(wrong[0] ?? [])].map((line) => {
      const failed = count(wrong, line);
      return [line, failed / Math.sqrt(wrong.length * (failed + count(right, line)))];
    }),
  );
}

async function caseContrast(program: Program, ran: Set<number>, { otherFailing, passing }: Cases): Promise<ByLine> {
  const linesOf = (cases: Case[], count: number) =>
    Promise.all(spread(cases, count).map((one) => linesRun(program, one)));
  return contrast([ran, ...(await linesOf(otherFailing, COMPARED.failing))], await linesOf(passing, COMPARED.passing));
}

/** The wrong step's lines against those of the steps before it. */
function stepContrast({ lines, ends }: TracedRun, { step }: Finding): ByLine {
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
function trail({ statements, evaluations }: Answer, tracedRun: TracedRun, finding: Finding): ByLine {
  const [start, found] = [lastLink(evaluations, tracedRun, finding), new Map() as ByLine];
  const byId = new Map(evaluations.map((evaluation) => [evaluation.id, evaluation]));
  const blame = new Map<Evaluation, number>(start && [[start, 1]]);
  const waiting = start ? [start] : [];
  for (const evaluation of waiting) {
    const [share, { line, kind }] = [blame.get(evaluation) as number, statements[evaluation.statement] as Statement];
    // The trail has to start at what prints, but that seldom makes a value wrong.
    const weight = kind === 'parameters' || (evaluation === start && evaluation.printed) ? share / 2 : share;
    found.set(line, Math.max(weight, found.get(line) ?? 0));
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

/** The lines whose job is the finding's topic, where that can be told without knowing the problem. */
function linesOfTopic(
  { statements, evaluations }: Answer,
  { loop }: TracedRun,
  { topic }: Finding,
  outline: Outline,
): number[] {
  const linesWhere = (test: (evaluation: Evaluation) => unknown) =>
    evaluations.filter(test).map(({ statement }) => statements[statement]?.line as number);
  const loops = [...blocksIn(outline.bodies)]
    .flatMap((block) => block.statements.filter(({ kind }) => kind === 'loop'))
    .map(({ slot, conditions: [condition = slot] }) => lineAt(outline.text, condition.from));
  if (topic === 'input') return linesWhere(({ readsInput }) => readsInput);
  if (topic === 'output') return linesWhere(({ printed }) => printed);
  if (topic === 'time') return loop?.lines ?? [];
  return topic === 'steps' ? loops : [];
}

export interface RunEvidence {
  ran: Set<number>;
  /** Whether `ran` may lack lines, because the run was not followed to its end. */
  isCut: boolean;
  caseContrast: ByLine;
  stepContrast: ByLine;
  trail: ByLine;
  ofTopic: number[];
}

export async function readRuns(
  program: Program,
  tracedRun: TracedRun,
  cases: Cases,
  finding: Finding,
  outline: Outline,
): Promise<RunEvidence> {
  const question = { about: 'entries', from: 0, to: tracedRun.lines.length } as const;
  const answer = (await tracedRun.ask(question)) ?? { statements: [], evaluations: [] };
  const ran = new Set(tracedRun.lines);
  return {
    ran,
    caseContrast: await caseContrast(program, ran, cases),
    isCut: tracedRun.isCut,
    stepContrast: stepContrast(tracedRun, finding),
    trail: trail(answer, tracedRun, finding),
    ofTopic: linesOfTopic(answer, tracedRun, finding, outline),
  };
}
