// Judges a class's programs, a few at a time. It outlives the view, and keeps what it has judged.

import { signal } from '@preact/signals';
import type { Finding, Judgement, Trial, TrialOptions } from '../../../core/core.ts';
import type { Place } from '../../../features/documents/assignments.ts';
import { judgeOf, newTrial } from '../../../features/judging/judging.ts';
import type { Problem } from '../../../features/statement/problem.ts';
import { hasSuspects, SuspectSearch } from '../../../features/stepping/SuspectSearch.ts';
import { within } from '../../../runners/base/lifetime.ts';
import type { Source, Unavailable } from '../../../runners/base/source.ts';
import { buildProgram } from '../../../runners/load.ts';
import { JudgedCache } from './judgedCache.ts';
import { LANES } from './lanes.ts';

/** A judgement, or an internal error for which the program is not to blame. */
export type Judged = ProgramJudgement | { failure: string };

/** `suspects` are the lines for its first finding, once they have been looked for. */
export type ProgramJudgement = Judgement & { suspects?: number[] };

export const awaitsSuspects = (judged: Judged | undefined): boolean =>
  !!judged && 'findings' in judged && !judged.suspects && hasSuspects(judged.findings[0]);

export interface Queued {
  /** A hash of the source and of everything that it is judged by. */
  key: string;
  source: Source;
  problem: Problem;
}

export class ProgramMarker {
  /** By the queued programs' keys. Nothing until earlier results have been read back. */
  readonly results = signal<ReadonlyMap<string, Judged> | undefined>(undefined);
  readonly status = signal<'idle' | 'loading' | 'marking' | 'stopped' | Unavailable>('idle');
  private control = new AbortController();
  private waiting: Queued[] = [];
  private readonly underWay = new Set<string>();
  private options: TrialOptions = { exact: false, effort: 'every-case' };
  private lanes = 0;
  private search: SuspectSearch | undefined;

  constructor(readonly cache: JudgedCache<Judged>) {
    void cache.read().then((kept) => (this.results.value ??= kept));
  }

  /** Replaces the queue. Programs that are being judged are finished first. */
  mark(queue: Queued[], options: TrialOptions): void {
    [this.waiting, this.options] = [[...queue], options];
    const status = this.status.peek();
    if (status === 'stopped' || typeof status === 'object') return;
    for (; this.lanes < LANES; this.lanes++)
      void Promise.resolve(this.control.signal).then((stopped) => this.work(stopped));
  }

  stop(status: 'stopped' | 'idle' | Unavailable = 'stopped'): void {
    this.control.abort();
    [this.control, this.lanes, this.status.value] = [new AbortController(), 0, status];
    this.underWay.clear();
    this.search?.stop();
  }

  /** Goes on from where it stopped, and tries again whatever broke. */
  resume(): void {
    this.status.value = 'idle';
    this.results.value = new Map(this.judgements());
  }

  markAgain(key: string): void {
    this.status.value = 'idle';
    this.results.value = new Map([...(this.results.peek() ?? [])].filter(([known]) => known !== key));
  }

  private judgements(): [string, Judged][] {
    return [...(this.results.peek() ?? [])].filter(([, result]) => !('failure' in result));
  }

  private async work(signal: AbortSignal): Promise<void> {
    const isNew = ({ key }: Queued) => !this.results.peek()?.has(key) && !this.underWay.has(key);
    for (let next = this.waiting.find(isNew); next && !signal.aborted; next = this.waiting.find(isNew)) {
      this.search?.stop();
      this.underWay.add(next.key);
      const result = await this.judge(next.source, this.options, signal);
      if (signal.aborted) return;
      if ('unavailable' in result) return this.stop(result);
      this.underWay.delete(next.key);
      this.keep(next.key, result);
    }
    if (signal.aborted || --this.lanes > 0) return;
    this.status.value = 'idle';
    await this.findSuspects();
  }

  private keep(key: string, result: Judged): void {
    this.results.value = new Map(this.results.peek()).set(key, result);
    this.cache.write(this.judgements());
  }

  /** One program at a time, and only while none waits for its verdict. */
  private async findSuspects(): Promise<void> {
    const [options, next] = [
      this.options,
      this.waiting.find(({ key }) => awaitsSuspects(this.results.peek()?.get(key))),
    ];
    const judged = next && this.results.peek()?.get(next.key);
    if (this.search || this.lanes || !next || !judged || 'failure' in judged) return;
    this.search = new SuspectSearch(next.problem, next.source, judged.findings[0] as Finding, () =>
      judgeOf(next.problem.id, options),
    );
    const found = await this.search.start();
    this.search = undefined;
    if (found && this.results.peek()?.get(next.key) === judged)
      this.keep(next.key, { ...judged, suspects: found.lines });
    if (this.status.peek() === 'idle') await this.findSuspects();
  }

  private async judge(source: Source, options: TrialOptions, stopped: AbortSignal): Promise<Judged | Unavailable> {
    const lifetime = within(stopped);
    const showStatus = (status: 'loading' | 'marking') => {
      if (!stopped.aborted) this.status.value = status;
    };
    let trial: Trial | undefined;
    try {
      showStatus('marking');
      const built = await buildProgram(
        source,
        ({ doing }) => showStatus(doing === 'loading' ? doing : 'marking'),
        lifetime.signal,
      );
      if ('unavailable' in built) return built;
      trial = newTrial(source.game, options, built.build);
      for (let wanted = trial.wanted(); built.program && wanted; wanted = trial.wanted())
        trial.supply(await built.program.run(wanted));
      return trial.judgement();
    } catch (thrown) {
      // A trap is for the page's own recovery.
      if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
      return { failure: String(thrown) };
    } finally {
      lifetime.abort();
      trial?.free();
    }
  }
}

let current: ProgramMarker | undefined;

/** One batch is judged at a time: the one that was last on screen. */
export function programMarkerAt(place: Place): ProgramMarker {
  const cache = new JudgedCache<Judged>(place);
  if (current?.cache.storageKey === cache.storageKey) return current;
  const earlier = current;
  // This may be inside a render, where no signal can change.
  queueMicrotask(() => earlier?.stop());
  current = new ProgramMarker(cache);
  return current;
}
