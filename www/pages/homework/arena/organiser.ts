// Builds a class's bots and has their matches played, a few at a time. It keeps every record.

import { signal } from '@preact/signals';
import type { Place } from '../../../features/documents/assignments.ts';
import { within } from '../../../runners/base/lifetime.ts';
import type { ProgramText, Unavailable } from '../../../runners/base/source.ts';
import { loadRunner, NO_RUNNER } from '../../../runners/load.ts';
import type { Bot, Player, Ring } from '../../../runners/ring/players.ts';
import type { Runner } from '../../../runners/runner.ts';
import type { RecordText } from '../state/jobs.ts';
import { JudgedCache } from '../state/judgedCache.ts';
import { LANES } from '../state/lanes.ts';
import type { Fixture, Side } from './draw.ts';

const PROGRESS_MS = 200;
const STORING_MS = 3000;
/** Two of the largest tournaments, so that undoing a new draw finds its matches. */
const MOST_STORED = 15_000;

/** Why the matches could not all be played. No bot is to blame for it. */
export type Breakdown = Unavailable | { failed: Fixture; detail: string };

export class Organiser {
  /** By the fixtures' keys. It changes only when play stops, and is nothing until the cache has been read. */
  readonly records = signal<ReadonlyMap<string, RecordText> | undefined>(undefined);
  /** How many of the fixtures in play have their records. It changes a few times a second. */
  readonly played = signal(0);
  /** While bots are being built: how many have been. */
  readonly built = signal<{ done: number; count: number } | undefined>(undefined);
  /** The most recently wanted come last. */
  private known = new Map<string, RecordText>();
  private readonly bots = new Map<string, Bot>();

  constructor(readonly cache: JudgedCache<RecordText>) {
    void cache.read().then((kept) => {
      this.known = kept;
      this.records.value = new Map(kept);
    });
  }

  /** Plays those that have no record yet. Whatever ends it, the rings are closed and the records are kept. */
  async play(fixtures: Fixture[], stopped: AbortSignal): Promise<Breakdown | undefined> {
    const lifetime = within(stopped);
    const waiting = fixtures.filter(({ key }) => !this.touch(key));
    const showProgress = () => (this.played.value = fixtures.filter(({ key }) => this.known.has(key)).length);
    const timers = [setInterval(showProgress, PROGRESS_MS), setInterval(() => this.store(), STORING_MS)];
    lifetime.signal.addEventListener('abort', () => {
      timers.forEach(clearInterval);
      this.store();
      this.records.value = new Map(this.known);
    });
    showProgress();
    try {
      const runner = await loadRunner();
      if (!runner) return NO_RUNNER;
      await this.buildBots(runner, waiting, lifetime.signal).finally(() => (this.built.value = undefined));
      const rings = Array.from({ length: LANES }, () => runner.openRing(lifetime.signal));
      await Promise.all(rings.map((ring) => this.work(ring, waiting, lifetime.signal)));
    } catch (thrown) {
      if (stopped.aborted) return undefined;
      if (thrown instanceof Error) throw thrown;
      return thrown as Breakdown;
    } finally {
      lifetime.abort();
    }
  }

  /** Whether that record is known. If so, it is now the last to be forgotten. */
  private touch(key: string): boolean {
    const record = this.known.get(key);
    if (record && this.known.delete(key)) this.known.set(key, record);
    return !!record;
  }

  private store(): void {
    this.cache.write([...this.known].slice(-MOST_STORED));
  }

  /** Builds each bot once. Clang and the rings are never open together, since a lab PC has no memory for both. */
  private async buildBots(runner: Runner, fixtures: Fixture[], stopped: AbortSignal): Promise<void> {
    const sides = fixtures.flatMap(({ sides }) => sides).filter((side) => side.type === 'source');
    const sources = new Map(sides.filter(({ key }) => !this.bots.has(key)).map(({ key, source }) => [key, source]));
    if (!sources.size) return;
    // Python's files are large too, so they are loaded once Clang has gone.
    const isPython = ([, { language }]: [string, ProgramText]) => language === 'python';
    const groups = [[...sources].filter((one) => !isPython(one)), [...sources].filter(isPython)];
    let done = 0;
    for (const group of groups) {
      for (const [key, source] of group) {
        this.built.value = { done: done++, count: sources.size };
        const built = await runner.buildBot(source, () => {}, stopped);
        if ('unavailable' in built) throw built;
        this.bots.set(key, built.bot);
      }
      await runner.closeCompilers();
    }
  }

  private playerOf(side: Side): Player {
    return side.type === 'source' ? { type: 'bot', bot: this.bots.get(side.key) as Bot, seed: side.seed } : side;
  }

  /** One ring's work. A match that breaks the ring is tried once more, and then throws a `Breakdown`. */
  private async work(ring: Ring, waiting: Fixture[], stopped: AbortSignal): Promise<void> {
    while (waiting.length && !stopped.aborted) {
      const fixture = waiting.shift() as Fixture;
      try {
        const players = [this.playerOf(fixture.sides[0]), this.playerOf(fixture.sides[1])] as const;
        const record = await ring.play(...players).catch(() => ring.play(...players));
        this.known.set(fixture.key, JSON.stringify(record));
      } catch (thrown) {
        // A trap is for the page's own recovery.
        if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
        throw { failed: fixture, detail: String(thrown) } satisfies Breakdown;
      }
    }
  }
}

let current: Organiser | undefined;

/** The records of the batch that was last on screen stay in memory, for a browser that stores nothing. */
export function organiserAt(place: Place): Organiser {
  const cache = new JudgedCache<RecordText>(place);
  if (current?.cache.storageKey !== cache.storageKey) current = new Organiser(cache);
  return current;
}
