// What the pack `runner` gives the page: source and input in, a run out.
import type { Build, Remark, Request, Run } from '../shell/core/core.ts';
import type { Language } from '../shell/i18n/language.ts';
import type { Following, Trace } from './trace.ts';
import type { Snapshots } from './walk/Snapshots.ts';
import type { Steps } from './walk/steps.ts';

export type ProgramLanguage = 'c' | 'cpp' | 'python';

export interface Source {
  /** The game that it is written for. */
  game: string;
  language: ProgramLanguage;
  text: string;
}

/** `share` is how much of a pack has loaded, from 0 to 1. */
export type BuildProgress = { doing: 'loading'; share: number } | { doing: 'building' };

export interface Program {
  /** One run at a time, each from a fresh state. `stderr` is for the student to read, and not for the judge. */
  run(request: Request): Promise<Run & { stderr: string }>;
  /** A run, line by line. Nothing if it ran no line, or had to be stopped within one. */
  follow(following: Following): Promise<(Run & Trace) | undefined>;
  /** Frees it, and rejects a run that is under way. */
  close(): void;
}

/** Why nothing can be built here, whatever the source: files of lab/ are missing, or the browser lacks something. */
export interface Unavailable {
  unavailable: 'missing' | 'browser';
  /** The file, or what the browser said. */
  detail: string;
}

/** How a run's lines are matched to its game's `count` steps: by shorter inputs, or by what a live program says. */
export interface GameSteps {
  count: number;
  inputUpTo?: ((steps: number) => string) | undefined;
  stepsIn?: ((line: string) => number) | undefined;
}

/** A run to step through. Its places are indexes into `lines`. */
export interface Walk extends Partial<Steps> {
  lines: Uint32Array;
  /** For a run that was cut: the lines that it was going round, from `start` on. `at` is one round later. */
  loop?: { lines: number[]; start: number; at: number } | undefined;
  fault?: { remark: Remark; at: number } | undefined;
  /** The first, with the variable's name. */
  unsetRead?: [number, string] | undefined;
  snapshots: Snapshots;
}

export interface Runner {
  /** The sentences about a source, which the page has no use for without this pack. */
  catalogues: Record<Language, string>;
  /** There is a program exactly when the build has no errors. Aborting rejects it, and closes the program. */
  build(
    source: Source,
    onProgress: (progress: BuildProgress) => void,
    signal: AbortSignal,
  ): Promise<{ build: Build; program?: Program } | Unavailable>;
  /** Nothing if the program cannot be followed. It must run nothing else from then on. */
  walk(program: Program, request: Request, game: GameSteps | undefined): Promise<Walk | undefined>;
}
