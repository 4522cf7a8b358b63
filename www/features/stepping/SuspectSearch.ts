// The search for one finding's guilty line. It starts when it is first wanted, so that it never holds up a verdict.

import { signal } from '@preact/signals';
import type { Finding, Judge } from '../../core/core.ts';
import { within } from '../../runners/base/lifetime.ts';
import type { Source } from '../../runners/base/source.ts';
import { loadRunner } from '../../runners/load.ts';
import type { Runner } from '../../runners/runner.ts';
import type { Mend } from '../../runners/suspects/mend.ts';
import type { Suspects } from '../../runners/suspects/search.ts';
import { parsePosition } from '../game/position.ts';
import type { Problem } from '../statement/problem.ts';
import { gameStepsOf } from './follow.ts';

/** A program that does not build has its line from the compiler. */
export const hasSuspects = (finding: Finding | undefined): finding is Finding =>
  !!finding?.fails && finding.topic !== 'build' && finding.topic !== 'unjudged';

export class SuspectSearch {
  /** The likeliest first. Nothing until the search is over. */
  readonly lines = signal<number[] | undefined>(undefined);
  /** Nothing until the judge has been asked, and `null` if it has confirmed no change. */
  readonly mend = signal<Mend | null | undefined>(undefined);
  private control = new AbortController();
  private searching: Promise<Suspects | undefined> | undefined;
  private confirming: Promise<unknown> | undefined;

  constructor(
    private readonly problem: Problem,
    readonly source: Source,
    private readonly finding: Finding,
    private readonly judge: () => Judge,
  ) {}

  /** Resolves to undefined if the search is stopped. */
  start(): Promise<Suspects | undefined> {
    const { source, finding, judge } = this;
    const none = { lines: finding.line ? [finding.line] : [], mends: [], failing: [] };
    this.searching ??= this.withRunner(none, (runner, signal) =>
      runner.findSuspects({ source, finding, judge, steps: this.steps() }, signal),
    ).then((found) => {
      if (found) this.lines.value = found.lines;
      return found;
    });
    return this.searching;
  }

  confirm(): void {
    const { source, finding, judge } = this;
    this.confirming ??= this.withRunner<Mend | null>(null, async (runner, signal) => {
      const { mends = [], failing: alsoFailing = [] } = (await this.start()) ?? {};
      for (const mend of mends) {
        const proposal = { source, judge, failing: finding.case as string, alsoFailing, mend };
        if (mend.changedText === undefined || (await runner.confirmMend(proposal, signal))) return mend;
      }
      return null;
    }).then((mend) => {
      if (mend !== undefined) this.mend.value = mend;
    });
  }

  /** Whatever was under way starts again when it is next wanted. */
  stop(): void {
    this.control.abort();
    this.control = new AbortController();
    if (!this.lines.peek()) this.searching = undefined;
    if (this.mend.peek() === undefined) this.confirming = undefined;
  }

  private steps(): ReturnType<typeof gameStepsOf> | undefined {
    const { problem, finding } = this;
    const [played, input] = [finding.replay ?? finding.failedOn, finding.example?.input];
    if (!problem.stage || !played || input === undefined) return undefined;
    return gameStepsOf(problem, input, parsePosition(problem.stage, Object.fromEntries(played)).model.length);
  }

  /** Frees the programs afterwards. A search that breaks has found nothing, which is no reason to alarm a student. */
  private async withRunner<Found>(
    ifBroken: Found,
    work: (runner: Runner, signal: AbortSignal) => Promise<Found>,
  ): Promise<Found | undefined> {
    const { signal } = this.control;
    const lifetime = within(signal);
    try {
      const runner = await loadRunner();
      const found = runner ? await work(runner, lifetime.signal) : ifBroken;
      return signal.aborted ? undefined : found;
    } catch (thrown) {
      if (signal.aborted) return undefined;
      // A trap is for the page's own recovery.
      if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
      console.error(thrown);
      return ifBroken;
    } finally {
      lifetime.abort();
    }
  }
}
