// Finds what kept a statement from running in a stretch of a run.
import type { Evaluation, Statement } from '../../runners/base/evaluation.ts';

export interface Stretch {
  statements: Statement[];
  /** A statement's evaluations in the stretch, the one best shown first. */
  evaluationsOf(statement: number): Promise<Evaluation[]>;
  /** Whether an `else` stands between a statement that ends on one line and one that begins on another. */
  hasElse(from: number, to: number): boolean;
}

export interface Obstacle {
  /** A condition that went another way, a jump, or a statement that left out its call. None if nothing calls `uncalled`. */
  evaluation?: Evaluation;
  /** The function that the statement is in, if that was not called. */
  uncalled?: string;
}

/** The first statement on a line. A bare `else` stands for what follows it. */
export function statementAt({ statements, hasElse }: Omit<Stretch, 'evaluationsOf'>, line: number): number | undefined {
  const covering = statements.findIndex((statement) => statement.line <= line && line <= statement.lastLine);
  const index = covering < 0 && hasElse(line, line) ? statements.findIndex((next) => next.line > line) : covering;
  return index < 0 ? undefined : index;
}

/** An `else` belongs to a guard if it comes just before a statement of that guard's own, other than the first. */
function isInElse({ statements, hasElse }: Stretch, index: number): boolean {
  const { guard } = statements[index] as Statement;
  const siblings = [...statements.keys()].filter((other) => other <= index && statements[other]?.guard === guard);
  return siblings.slice(1).some((other) => hasElse(statements[other - 1]?.lastLine ?? 0, statements[other]?.line ?? 0));
}

/** The last jump to have run, of those after the statement `from` that pass over the one at `index`. */
async function jumpOver(stretch: Stretch, from: number, index: number): Promise<Evaluation | undefined> {
  const { statements } = stretch;
  const skipped = statements[index] as Statement;
  for (let other = index - 1; other > from; other--) {
    const { skipsTo = 0, function: within, guard } = statements[other] as Statement;
    // What ends another case of the same `switch` is not to blame.
    if (within !== skipped.function || skipsTo < skipped.line || (guard === from && (await isSwitch(stretch, from))))
      continue;
    const [evaluation] = await stretch.evaluationsOf(other);
    if (evaluation) return evaluation;
  }
  return undefined;
}

const isSwitch = async ({ evaluationsOf }: Stretch, index: number): Promise<boolean> =>
  (await evaluationsOf(index)).every(({ outcome }) => outcome === undefined);

async function wasRunning({ statements, evaluationsOf }: Stretch, header: number): Promise<boolean> {
  const name = statements[header]?.function;
  for (let index = header; index < statements.length; index++) {
    const { kind, function: within } = statements[index] as Statement;
    if (within !== name) continue;
    if (kind === 'parameters' && index > header) break;
    if ((await evaluationsOf(index)).length) return true;
  }
  return false;
}

async function whyNotCalled(stretch: Stretch, name: string, seen: Set<number>): Promise<Obstacle | undefined> {
  const ofCallers: (Obstacle | undefined)[] = [];
  for (const [index, { calls, function: within }] of stretch.statements.entries()) {
    if (!calls.includes(name) || within === name) continue;
    const [skipping] = await stretch.evaluationsOf(index);
    const obstacle = skipping ? { evaluation: skipping } : await whyNot(stretch, index, seen);
    if (obstacle?.evaluation) return { ...obstacle, uncalled: name };
    ofCallers.push(obstacle);
  }
  return ofCallers.includes(undefined) ? undefined : (ofCallers[0] ?? { uncalled: name });
}

/** Resolves to undefined if nothing stood in the way: the run ended first, or was elsewhere all through the stretch. */
export async function whyNot(stretch: Stretch, index: number, seen = new Set<number>()): Promise<Obstacle | undefined> {
  const { statements, evaluationsOf } = stretch;
  const { guard, function: within } = statements[index] as Statement;
  if (seen.has(index)) return undefined;
  seen.add(index);
  const found = (evaluation: Evaluation | undefined) => evaluation && { evaluation };
  if (guard === undefined) {
    const header = statements
      .slice(0, index + 1)
      .map((other) => other.kind === 'parameters' && other.function === within)
      .lastIndexOf(true);
    if (header >= 0 && !(await wasRunning(stretch, header))) return whyNotCalled(stretch, within, seen);
    return found(await jumpOver(stretch, header, index));
  }
  const decisions = await evaluationsOf(guard);
  if (!decisions.length) return whyNot(stretch, guard, seen);
  if (await isSwitch(stretch, guard)) return found((await jumpOver(stretch, guard, index)) ?? decisions[0]);
  const needed = !isInElse(stretch, index);
  const wasLetIn = decisions.some(({ outcome }) => outcome === needed);
  return found(wasLetIn ? await jumpOver(stretch, guard, index) : decisions[0]);
}
