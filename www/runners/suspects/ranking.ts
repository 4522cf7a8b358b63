// Weighs the evidence against each line. The weights were set on tests/programs/ and the first two sets in tests/mistakes/.
import type { Diagnostic, Finding } from '../../core/core.ts';
import { type Change, LIKELIHOOD } from './changes/change.ts';
import { type Experiment, promise } from './experiments.ts';
import type { ByLine, RunEvidence } from './traces.ts';

type LineOf = (offset: number) => number;

export interface Evidence extends RunEvidence {
  finding: Finding;
  /** What the compiler and our checks of the source find odd. */
  oddities: Diagnostic[];
  experiments: Experiment[];
  /** The traps that are plain to see. */
  glaring: Change[];
  lineOf: LineOf;
}

const MOST_SUSPECTS = 3;
/** A line is not named if it has less than this against it, or less than this share of what the first has. */
const LEAST = 0.12;
const LEAST_SHARE = 0.25;
/** Beside the promise of the best change on a line, which is at most 1. */
const WEIGHTS = {
  caseContrast: 0.15,
  stepContrast: 0.05,
  trail: 0.08,
  ofTopic: 0.12,
  fault: 0.4,
  oddity: 0.55,
};
/** The share of a change's promise that goes to its other place. */
const OTHER_PLACE = 0.8;
/** What a change loses, in the order of trying, for each before it of the same kind and place. */
const REPEAT = 0.045;

/** Stands in for the contrast of a line that does not run, such as a brace or a declaration. */
const UNRUN = 0.8;

/** A change to what the failing run never reaches cannot mend it. */
function isReached({ edits }: Change, ran: number[], lineOf: LineOf): boolean {
  return edits.some(({ slot: { kind, from, to } }) => {
    // A gap may lie beyond a brace or an `else`.
    const reach = kind === 'gap' ? 2 : 0;
    const [first, last] = [lineOf(from) - reach, lineOf(to) + reach];
    return kind === 'table' || ran.some((line) => line >= first && line <= last);
  });
}

/** The changes that need no build of their own, in the order in which they are worth trying. */
export function mostPromising(changes: Change[], run: RunEvidence, lineOf: LineOf): Change[] {
  const [ran, repeats] = [[...run.ran], new Map<string, number>()];
  const worth = ({ kind, span }: Change) => {
    const [key, line] = [`${kind} ${span}`, lineOf(span[0])];
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
    const nearness =
      Math.max(run.trail.get(line) ?? 0, Number(run.ofTopic.includes(line))) + (run.caseContrast.get(line) ?? UNRUN);
    return LIKELIHOOD[kind] / 2 - REPEAT * (repeats.get(key) as number) + nearness / 8;
  };
  return changes
    .filter((change) => !change.needsBuild && (run.isCut || isReached(change, ran, lineOf)))
    .map((change) => ({ change, worth: worth(change) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ change }) => change);
}

/** The lines, the likeliest first. */
export function ranked(evidence: Evidence): number[] {
  const { finding, oddities, caseContrast, stepContrast, trail, ofTopic, experiments, glaring, lineOf } = evidence;
  const scores: ByLine = new Map();
  const raise = (offset: number, score: number) =>
    scores.set(lineOf(offset), Math.max(score, scores.get(lineOf(offset)) ?? 0));
  for (const experiment of experiments) {
    const { span, otherPlace } = experiment.change;
    raise(span[0], promise(experiment));
    if (otherPlace !== undefined) raise(otherPlace, OTHER_PLACE * promise(experiment));
  }
  const whole = (lines: (number | undefined)[]): ByLine => new Map(lines.flatMap((line) => (line ? [[line, 1]] : [])));
  const [fault, oddity] = [
    whole(finding.suspicion ? [] : [finding.line]),
    whole([...oddities.map(({ line }) => line), ...glaring.map(({ span }) => lineOf(span[0]))]),
  ];
  for (const [name, lines] of Object.entries({
    caseContrast,
    stepContrast,
    trail,
    ofTopic: whole(ofTopic),
    fault,
    oddity,
  }))
    for (const [line, figure] of lines)
      scores.set(line, (scores.get(line) ?? 0) + WEIGHTS[name as keyof typeof WEIGHTS] * figure);
  const least = Math.max(LEAST, LEAST_SHARE * Math.max(...scores.values()));
  return [...scores]
    .filter(([, score]) => score >= least)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_SUSPECTS)
    .map(([line]) => line);
}
