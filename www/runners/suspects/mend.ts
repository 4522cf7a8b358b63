// The change that the last hints speak of. It is offered only once the judge has confirmed it on a build of its own.
import type { Judge } from '../../core/core.ts';
import type { Source } from '../base/source.ts';
import { decidingRun } from '../sandbox/decidingRun.ts';
import { applied, type Change, type ChangeKind } from './changes/change.ts';
import type { BuildChangeable } from './copies.ts';
import { lineAt } from './outline/outline.ts';

export interface Mend {
  kind: ChangeKind;
  /** What the sentence about its kind speaks of. */
  subject: string;
  /** For a division of two whole numbers that are written out, what it comes to. */
  quotient: string | undefined;
  /** What is to be done with the wrong part of the line. One that is moved goes beside `toLine`. */
  form: 'fill' | 'insert' | 'remove' | 'move';
  toLine: number | undefined;
  /** The student's own line, cut round what is wrong: the pieces are right and wrong in turn. */
  line: number;
  pieces: string[];
  /** The whole changed program, which is never shown. It is absent for a trap that no small change undoes. */
  changedText: string | undefined;
}

export interface Proposal {
  source: Source;
  judge(): Judge;
  /** The case that must be mended, and others that are known to fail. */
  failing: string;
  alsoFailing: string[];
  mend: Mend;
}

/** These add a statement, which gets a line of its own. */
const INSERTIONS: ChangeKind[] = ['insertion', 'update', 'never-updated', 'falls-through', 'not-global'];

function piecesOf(text: string, { kind, span, blanks = [span] }: Change): string[] {
  const [start, end] = [text.lastIndexOf('\n', span[0] - 1) + 1, `${text}\n`.indexOf('\n', span[0])];
  const cuts = [start, ...blanks.flat(), end].map((offset) => Math.min(offset, end));
  const [first = '', ...rest] = cuts.slice(1).map((to, index) => text.slice(cuts[index], to));
  const [before, after] = [first.trimStart(), rest.pop()?.trimEnd() ?? ''];
  const ownLine = INSERTIONS.includes(kind) ? '\n' : '';
  return [before && before + ownLine, ...rest, span[1] > end ? ' …' : after && ownLine + after];
}

export function mendOf(text: string, change: Change): Mend {
  const { kind, span, subject = '', edits, isRemoval, destination } = change;
  const [, dividend, divisor] = subject.match(/^(\d+)\s*\/+\s*([1-9]\d*)$/) ?? [];
  return {
    kind,
    subject,
    quotient: divisor && String(Math.floor(Number(dividend) / Number(divisor))),
    form: destination !== undefined ? 'move' : isRemoval ? 'remove' : INSERTIONS.includes(kind) ? 'insert' : 'fill',
    toLine: destination === undefined ? undefined : lineAt(text, destination),
    line: lineAt(text, span[0]),
    pieces: piecesOf(text, change),
    changedText: edits.length ? applied(text, edits) : undefined,
  };
}

/** Whether it mends the failing case, and breaks none that passed. */
export async function isConfirmed(proposal: Proposal, build: BuildChangeable, signal: AbortSignal): Promise<boolean> {
  const { source, judge, failing, alsoFailing, mend } = proposal;
  const testerOf = async (text: string) => {
    const built = await build({ ...source, text }, () => {}, signal);
    const { program, build: { traits } = {} } = 'unavailable' in built ? {} : built;
    return async (name: string) =>
      !!traits &&
      !!program &&
      judge().retried(name, await decidingRun(program, judge().request(name, traits), traits), traits).passes;
  };
  if (mend.changedText === undefined) return false;
  const changedPasses = await testerOf(mend.changedText);
  if (!(await changedPasses(failing))) return false;
  let originalPasses: typeof changedPasses | undefined;
  const large = judge().largeCases();
  for (const name of [...judge().smallCases(), ...large].filter((name) => !alsoFailing.includes(name))) {
    if (await changedPasses(name)) continue;
    originalPasses ??= await testerOf(source.text);
    if (await originalPasses(name)) return false;
    // A trial goes no further than the first large case that fails.
    if (large.includes(name)) break;
  }
  return true;
}
