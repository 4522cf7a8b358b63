// Weighs the evidence against each line.
import type { Build, Finding } from '../../core/core.ts';
import { type Change, LIKELIHOOD } from './changes/change.ts';
import { type Experiment, merit } from './experiments.ts';
import type { ByLine } from './traces.ts';

export interface Evidence {
  finding: Finding;
  /** What the compiler and our checks of the source find odd. */
  oddities: Build['suspects'];
  /** Of failing cases against passing ones, and of the wrong step against the right ones. */
  caseContrast: ByLine;
  stepContrast: ByLine;
  trail: ByLine;
  /** The lines of the conditions that should end a loop which never ends. */
  stuckAt: number[];
  experiments: Experiment[];
  /** Traps that are plain to see, but that no change of ours can undo. */
  untried: Change[];
  lineOf(offset: number): number;
}

export const MOST_SUSPECTS = 3;
/** A line with less against it is not named. */
const LEAST = 0.1;
const WEIGHTS = { runs: 0.3, fault: 0.4, oddity: 0.45, stuck: 0.25, untried: 0.6, secondLine: 0.8 };

export const promise = (experiment: Experiment): number => LIKELIHOOD[experiment.change.kind] * merit(experiment);

/** What the runs alone say of a line, from 0 to 1. */
export function byRuns(
  { caseContrast, stepContrast, trail }: Pick<Evidence, 'caseContrast' | 'stepContrast' | 'trail'>,
  line: number,
): number {
  const [inCases, inSteps, inTrail] = [caseContrast, stepContrast, trail].map((lines) => lines.get(line) ?? 0) as [
    number,
    number,
    number,
  ];
  return 0.5 * inCases + 0.15 * inSteps + 0.35 * inTrail;
}

/** The lines, the likeliest first. */
export function ranked(evidence: Evidence): number[] {
  const { finding, oddities, caseContrast, stuckAt, experiments, untried, lineOf } = evidence;
  const tried: ByLine = new Map();
  const raise = (offset: number, score: number) =>
    tried.set(lineOf(offset), Math.max(score, tried.get(lineOf(offset)) ?? 0));
  for (const experiment of experiments) {
    raise(experiment.change.span[0], promise(experiment));
    const { otherPlace } = experiment.change;
    if (otherPlace !== undefined) raise(otherPlace, WEIGHTS.secondLine * promise(experiment));
  }
  for (const { span } of untried) raise(span[0], WEIGHTS.untried);
  const fault = finding.suspicion ? undefined : finding.line;
  const odd = oddities.map(({ line }) => line);
  const score = (line: number) =>
    (tried.get(line) ?? 0) +
    WEIGHTS.runs * byRuns(evidence, line) +
    WEIGHTS.fault * Number(line === fault) +
    WEIGHTS.oddity * Number(odd.includes(line)) +
    WEIGHTS.stuck * Number(stuckAt.includes(line));
  const lines = new Set([...tried.keys(), ...caseContrast.keys(), fault, ...odd].flatMap((line) => line ?? []));
  return [...lines]
    .filter((line) => score(line) >= LEAST)
    .sort((a, b) => score(b) - score(a))
    .slice(0, MOST_SUSPECTS);
}
