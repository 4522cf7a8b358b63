// What the pack `runner` gives the page: source and input in, a run out.
import type { BotCalls, Build, Request } from '../core/core.ts';
import type { Locale } from '../ui/i18n/language.ts';
import type { BuildProgress, ProgramText, Source, Unavailable } from './base/source.ts';
import type { Bot, Ring } from './ring/players.ts';
import type { Program } from './sandbox/program.ts';
import type { Proposal } from './suspects/mend.ts';
import type { Failure, Suspects } from './suspects/search.ts';
import type { GameSteps, TracedRun } from './tracing/tracedRun.ts';

export interface Runner {
  /** The sentences about a source, which the page has no use for without this pack. */
  catalogues: Record<Locale, string>;
  /** There is a program exactly when the build has no errors. Aborting rejects it, and closes the program. */
  build(
    source: Source,
    onProgress: (progress: BuildProgress) => void,
    signal: AbortSignal,
  ): Promise<{ build: Build; program?: Program } | Unavailable>;
  /** Returns undefined if the program cannot be traced. Afterwards the program must run nothing else. */
  traceRun(program: Program, request: Request, game: GameSteps | undefined): Promise<TracedRun | undefined>;
  /** Looks for the lines that are to blame for a finding. Its programs are kept until `signal` aborts. */
  findSuspects(failure: Failure, signal: AbortSignal): Promise<Suspects>;
  confirmMend(proposal: Proposal, signal: AbortSignal): Promise<boolean>;
  /** `build` has what to mark in the editor. A bot that does not build is a `Bot` too. */
  buildBot(
    source: ProgramText,
    onProgress: (progress: BuildProgress) => void,
    signal: AbortSignal,
  ): Promise<{ build: Build; bot: Bot } | Unavailable>;
  /** Frees some hundreds of MB, which the next build takes a few seconds to load again. */
  closeCompilers(): Promise<void>;
  /** It is closed when `signal` aborts. One that has met Python takes some hundreds of MB. */
  openRing(signal: AbortSignal): Ring;
  /**
   * Traces the calls of one game, in a `program` that was built for the arena. Its `ends` are by turn, and take in the
   * turn of a foul. Returns undefined if the bot does not choose as it did in the match.
   */
  traceBot(program: Program, calls: BotCalls, seed: number): Promise<TracedRun | undefined>;
}
