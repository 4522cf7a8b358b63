// Builds a class's bots and has their matches played, a few at a time. It keeps every record.
import { signal } from '@preact/signals';
import type { Place } from '../../../features/documents/assignments.ts';
import type { ProgramText, Unavailable } from '../../../runners/base/source.ts';
import { loadRunner } from '../../../runners/load.ts';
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

/** A signal that aborts with `outer`, or when it is told to. */
function within(outer: AbortSignal): AbortController {
  const inner = new AbortController();
  if (outer.aborted) inner.abort();
  outer.addEventListener('abort', () => inner.abort(), { signal: inner.signal });
  return inner;
}

const isUnavailable = (thrown: unknown): thrown is Unavailable => thrown instanceof Object && 'unavailable' in thrown;

export class Organiser {
  /** By the fixtures' keys. It changes only when play stops, and is nothing until the cache has been read. */
  readonly records = signal<ReadonlyMap<string, RecordText> | undefined>(undefined);
  /** How many of the fixtures in play have their records. It changes a few times a second. */
  readonly played = signal(0);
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
      if (!runner) return { unavailable: 'missing', detail: 'lab/runner.js' };
      const playerOf = this.startBuilding(runner, waiting, lifetime.signal);
      const rings = Array.from({ length: LANES }, () => runner.openRing(lifetime.signal));
      await Promise.all(rings.map((ring) => this.work(ring, waiting, playerOf, lifetime.signal)));
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      return stopped.aborted ? undefined : (thrown as Breakdown);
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

  /** Builds each bot once, in the order in which the matches need them. */
  private startBuilding(runner: Runner, fixtures: Fixture[], stopped: AbortSignal): (side: Side) => Promise<Player> {
    const building = new Map<string, Promise<Bot>>();
    let earlier: Promise<unknown> = Promise.resolve();
    for (const side of fixtures.flatMap(({ sides }) => sides)) {
      if (side.type !== 'source' || building.has(side.key)) continue;
      const bot = earlier.then(() => this.bots.get(side.key) ?? this.build(runner, side, stopped));
      building.set(side.key, bot);
      earlier = bot.catch(() => {});
    }
    return async (side) =>
      side.type === 'source' ? { type: 'bot', bot: (await building.get(side.key)) as Bot, seed: side.seed } : side;
  }

  private async build(runner: Runner, side: { key: string; source: ProgramText }, stopped: AbortSignal): Promise<Bot> {
    stopped.throwIfAborted();
    const lifetime = within(stopped);
    const built = await runner.buildBot(side.source, () => {}, lifetime.signal).finally(() => lifetime.abort());
    if ('unavailable' in built) throw built;
    this.bots.set(side.key, built.bot);
    return built.bot;
  }

  /** One ring's work. A match that breaks the ring is tried once more, and then throws a `Breakdown`. */
  private async work(
    ring: Ring,
    waiting: Fixture[],
    playerOf: (side: Side) => Promise<Player>,
    stopped: AbortSignal,
  ): Promise<void> {
    while (waiting.length && !stopped.aborted) {
      const fixture = waiting.shift() as Fixture;
      try {
        const players = await Promise.all([playerOf(fixture.sides[0]), playerOf(fixture.sides[1])]);
        const record = await ring.play(...players).catch(() => ring.play(...players));
        this.known.set(fixture.key, JSON.stringify(record));
      } catch (thrown) {
        // A trap is for the page's own recovery.
        if (thrown instanceof WebAssembly.RuntimeError || isUnavailable(thrown)) throw thrown;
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
