// The change that the last hints speak of. It is offered only once the judge has confirmed it on a build of its own.
import type { Judge } from '../../core/core.ts';
import type { Source } from '../base/source.ts';
import type { Program } from '../sandbox/program.ts';
import { applied, type Change, type ChangeKind } from './changes/change.ts';
import type { BuildChangeable } from './copies.ts';
import { lineAt } from './outline/outline.ts';

export interface Mend {
  kind: ChangeKind;
  /** What the sentence about its kind speaks of. */
  subject: string;
  line: number;
  /** The student's line on each side of the blank. */
  before: string;
  after: string;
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

export function mendOf(text: string, { kind, span: [from, to], subject, edits }: Change): Mend {
  const start = text.lastIndexOf('\n', from - 1) + 1;
  const end = `${text}\n`.indexOf('\n', from);
  return {
    kind,
    subject: subject ?? text.slice(from, Math.min(to, end)),
    line: lineAt(text, from),
    before: text.slice(start, from).trimStart(),
    after: text.slice(to, end).trimEnd(),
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
      judge().retried(name, await runOf(program, judge().request(name, traits), traits.canOptimise), traits).passes;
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

/** As in a trial, a run that the build with checks cannot finish is made again with optimisation. */
async function runOf(program: Program, request: Parameters<Program['run']>[0], canOptimise: boolean) {
  const run = await program.run(request);
  const isHeldBack = run.end === 'time-limit' || run.fault?.code === 'stack';
  return canOptimise && isHeldBack ? program.run({ ...request, isOptimised: true }) : run;
}
