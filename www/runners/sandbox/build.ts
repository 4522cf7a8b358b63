// What the runner asks of each language.
import type { Diagnostic, TestFile } from '../../generated/lab/leitai.js';
import type { Bytes } from '../base/packFiles.ts';
import type { BuildProgress, Source } from '../base/source.ts';
import type { Launcher } from './program.ts';

export interface Job extends Source {
  /** The text before it was prepared. */
  written: string;
  /** The files that the program may include or import. */
  includes: TestFile[];
  /** For the worker, which plays the other side of a live run. */
  labWasm: Bytes;
  onProgress(progress: BuildProgress): void;
  signal: AbortSignal;
}

/** A program as Clang built it from `text`, under the name `file`. */
export interface CompiledSource {
  wasm: Bytes;
  file: string;
  text: string;
}

export interface Built {
  /** All that the compiler printed. */
  toolOutput: string;
  /** Why the build failed, if the compiler found nothing wrong. */
  error?: Diagnostic | undefined;
  /** Undefined if the build failed. */
  launcher?: Launcher;
  compiled?: CompiledSource | undefined;
  /** A Python bot's text, as it is run. */
  script?: string | undefined;
  /** Builds a changed text as this one was built, but quickly, and so that it cannot be stepped through. */
  rebuild?(text: string): Promise<Built>;
}
