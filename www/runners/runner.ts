// What the pack `runner` gives the page: source and input in, a run out.
import type { Build, Request, Run } from '../shell/core/core.ts';
import type { Language } from '../shell/i18n/language.ts';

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
  /** Frees it, and rejects a run that is under way. */
  close(): void;
}

/** Why nothing can be built here, whatever the source: files of lab/ are missing, or the browser lacks something. */
export interface Unavailable {
  unavailable: 'missing' | 'browser';
  /** The file, or what the browser said. */
  detail: string;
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
}
