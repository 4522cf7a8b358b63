// Builds the student's bot, and finds it opponents. The gym outlives the view, so results do too.
import { batch, signal } from '@preact/signals';
import { freshSeed } from '../../../app/links/params.ts';
import {
  arenaInfo,
  type Build,
  boutsOf,
  type Diagnostic,
  type Gesture,
  type MatchRecord,
  seatSeed,
  withBotName,
} from '../../../core/core.ts';
import type { ProgramText, Unavailable } from '../../../runners/base/source.ts';
import { loadRunner, NO_RUNNER } from '../../../runners/load.ts';
import type { Bot, Player, Ring } from '../../../runners/ring/players.ts';
import type { JobState } from '../writing/Job.tsx';
import {
  type BotMatch,
  foulsOf,
  type LadderMatch,
  ladderMatch,
  type Moment,
  rungsClimbed,
  tellingMoment,
} from './match.ts';

/** It never changes, so that a better result comes from a better bot, and not from pressing Fight again. */
const LADDER_SEED = 1;

/** One press of Fight. */
export interface Fight extends JobState {
  source: ProgramText;
  build?: Build;
  /** Why the bot cannot start. */
  error?: Diagnostic;
  /** Both come once the bot has built and met every opponent. */
  bot?: Bot;
  ladder?: LadderMatch[];
}

/** The student's match against their own bot. */
export interface Sparring extends BotMatch {
  gestures: Gesture[];
  /** The game in view. The record may have gone on to the next. */
  game: number;
  isBotChoosing?: boolean;
}

/** The ladder's game that is on the stage. */
export interface Watched extends Moment {
  rung: number;
}

/** Whether results hold for both. A new name changes nothing, unless it adds a line. */
export function isSameBot(a: ProgramText, b: ProgramText): boolean {
  const code = ({ language, text }: ProgramText) =>
    [language, text.split('\n').length, withBotName(language, text, '')].join();
  return code(a) === code(b);
}

/** A foul is the first thing to mend. After that comes the next opponent to beat. */
function firstToWatch(ladder: LadderMatch[]): Watched {
  const fouled = ladder.findIndex((match) => foulsOf(match).length);
  const rung = fouled < 0 ? Math.min(rungsClimbed(ladder), ladder.length - 1) : fouled;
  return { rung, ...tellingMoment(ladder[rung] as LadderMatch) };
}

export class Gym {
  readonly latest = signal<Fight | undefined>(undefined);
  readonly watched = signal<Watched>({ rung: 0, game: 0 });
  readonly sparring = signal<Sparring | undefined>(undefined);
  readonly unavailable = signal<Unavailable | undefined>(undefined);
  private control = new AbortController();
  /** It is kept between fights, since Python takes seconds to start in one. */
  private ring: Promise<Ring | undefined> | undefined;

  /** Ends whatever is under way, and frees the ring. */
  stop(): void {
    this.control.abort();
    [this.control, this.ring] = [new AbortController(), undefined];
    if (this.latest.peek()?.progress) this.report({ progress: undefined, isStopped: true });
    const sparring = this.sparring.peek();
    if (sparring?.isBotChoosing) this.sparring.value = { ...sparring, isBotChoosing: false };
  }

  clear(): void {
    this.stop();
    this.latest.value = this.sparring.value = undefined;
  }

  /** Resolves to whether the ladder has been played. */
  async fight(source: ProgramText): Promise<boolean> {
    if (this.latest.peek()?.progress || this.sparring.peek()?.isBotChoosing) this.stop();
    batch(() => {
      this.sparring.value = this.unavailable.value = undefined;
      this.latest.value = { source, progress: { doing: 'building' } };
    });
    const ladder = await this.guarded(async (signal) => {
      const onProgress = (progress: Fight['progress']) => signal.aborted || this.report({ progress });
      const built = (await (await loadRunner())?.buildBot(source, onProgress, signal)) ?? NO_RUNNER;
      signal.throwIfAborted();
      if ('unavailable' in built) {
        this.unavailable.value = built;
        return void this.clear();
      }
      const { build, bot } = built;
      if (bot.kind === 'not-built') return void this.report({ build, error: bot.error, progress: undefined });
      onProgress({ doing: 'fighting' });
      const ladder = await this.climb(bot, signal);
      // That a compiled bot has no `choose` shows only in the ring.
      const cause = ladder.flatMap(foulsOf)[0]?.cause;
      if (cause?.kind === 'not-built') return void this.report({ build, error: cause.error, progress: undefined });
      batch(() => {
        this.watched.value = firstToWatch(ladder);
        this.report({ build, bot, ladder, progress: undefined });
      });
      return ladder;
    });
    return !!ladder;
  }

  /** The bot's chance is drawn afresh, or the student could learn its draws by heart. */
  startSparring(): Promise<void> {
    return this.spar({ seed: seatSeed(freshSeed(), 'bot', 'person'), gestures: [], game: 0 });
  }

  async chooseGesture(gesture: Gesture): Promise<void> {
    const sparring = this.sparring.peek();
    if (!sparring || sparring.isBotChoosing) return;
    this.sparring.value = { ...sparring, isBotChoosing: true };
    await this.spar({ ...sparring, gestures: [...sparring.gestures, gesture] });
  }

  nextGame(): void {
    const sparring = this.sparring.peek();
    if (sparring) this.sparring.value = { ...sparring, game: sparring.game + 1 };
  }

  private async climb(bot: Bot, signal: AbortSignal): Promise<LadderMatch[]> {
    const ladder: LadderMatch[] = [];
    for (const house of arenaInfo().ladder) {
      const seed = seatSeed(LADDER_SEED, 'bot', house);
      const opponent: Player = { type: 'house', player: house, seed: seatSeed(LADDER_SEED, house, 'bot') };
      ladder.push(ladderMatch(house, seed, await this.play(opponent, { type: 'bot', bot, seed }, signal)));
    }
    return ladder;
  }

  private async spar(sparring: Omit<Sparring, 'record' | 'bouts'>): Promise<void> {
    const [bot, { gestures, seed }] = [this.latest.peek()?.bot, sparring];
    if (!bot) return;
    await this.guarded(async (signal) => {
      const record = await this.play({ type: 'person', gestures }, { type: 'bot', bot, seed }, signal);
      if (this.latest.peek()?.bot === bot) this.sparring.value = { ...sparring, record, bouts: boutsOf(record) };
    });
  }

  private async play(opponent: Player, bot: Player, signal: AbortSignal): Promise<MatchRecord> {
    this.ring ??= loadRunner().then((runner) => runner?.openRing(signal));
    const record = await (await this.ring)?.play(opponent, bot);
    signal.throwIfAborted();
    if (!record) throw new Error(NO_RUNNER.detail);
    return record;
  }

  /** Resolves to nothing if the work is stopped, or fails by a fault of ours, which is then reported. */
  private async guarded<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const { signal } = this.control;
    try {
      return await work(signal);
    } catch (thrown) {
      if (signal.aborted) return undefined;
      // A wasm trap is rethrown, so that the page can recover by reloading.
      if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
      this.report({ progress: undefined, failure: String(thrown) });
      this.stop();
    }
  }

  private report(news: Partial<Fight>): void {
    const latest = this.latest.peek();
    if (latest) this.latest.value = { ...latest, ...news };
  }
}
