// A program's text, as every runner takes it.
import type { Language } from '../../core/core.ts';
import type { InputError } from '../../core/errors.ts';

export type ProgramLanguage = Language;

export interface Source {
  /** The id of the problem that it is written for. */
  game: string;
  language: ProgramLanguage;
  text: string;
  /** Whether the problem requires files of given names, as a contest with no `ONLINE_JUDGE` does. */
  usesNamedFiles?: boolean | undefined;
}

/** The problem whose programs are bots: they have a `choose`, and no `main`. */
export const ARENA_ID = 'arena';

export type ProgramText = Pick<Source, 'language' | 'text'>;

/** `share` is how much of a pack has loaded, from 0 to 1. */
export type BuildProgress = { doing: 'loading'; share: number } | { doing: 'building' };

/** Why nothing can be built here, whatever the source: files of lab/ are missing, or the browser lacks something. */
export interface Unavailable {
  unavailable: 'missing' | 'browser';
  /** The file, or what the browser said. */
  detail: string;
}

/** Without a byte-order mark, and with `\n` at each line's end. */
export const plainText = (text: string): string => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

const LARGEST_KIB = 256;

export const TOO_LONG: InputError = { message: 'code-too-long', args: { kib: LARGEST_KIB } };

export function isTooLong(text: string): boolean {
  return new Blob([text]).size > LARGEST_KIB * 1024;
}
