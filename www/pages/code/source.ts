// A program's text, and which language it is in.
import type { ProgramLanguage, Source } from '../../runners/runner.ts';

export type Written = Omit<Source, 'game'>;

export const LANGUAGE_NAMES: Record<ProgramLanguage, string> = { cpp: 'C++', c: 'C', python: 'Python' };
export const EXTENSIONS: Record<ProgramLanguage, string> = { cpp: 'cpp', c: 'c', python: 'py' };
export const LANGUAGES: ProgramLanguage[] = ['cpp', 'c', 'python'];

const COMMENT = /^( *(?:\/\/|#) )(en|zh-Hans|zh-Hant): (.*\n)/gm;

/** Our own programs have each comment once for each language: `// en: Read N.` */
export function withCommentsIn(tongue: string, text: string): string {
  return text.replaceAll('\r', '').replace(COMMENT, (_, lead, tag, words) => (tag === tongue ? lead + words : ''));
}

export function languageOfFile(name: string): ProgramLanguage | undefined {
  if (/\.(cpp|cc|cxx|c\+\+)$/i.test(name)) return 'cpp';
  if (/\.pyw?$/i.test(name)) return 'python';
  return /\.c$/i.test(name) ? 'c' : undefined;
}

const C_MAIN = /^[ \t]*((int|void|signed)\s+)?main\s*\([^()]*\)\s*\{/m;
const ONLY_CPP = /^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits\/.*)>|using namespace\b)/m;
const PYTHON = /^(import \w|from \w+ import |def \w+\(.*:)|^[^/\n]*\b(input|open)\([^;{\n]{0,200}$/m;

/** The language of a whole program that cannot be in `assumed`. C passes for C++, and a few lines say nothing. */
export function otherLanguage(text: string, assumed?: ProgramLanguage): ProgramLanguage | undefined {
  if (C_MAIN.test(text)) return assumed === 'cpp' || (assumed === 'c' && !ONLY_CPP.test(text)) ? undefined : 'cpp';
  return assumed !== 'python' && PYTHON.test(text) && !/^#include|;\s*\}/m.test(text) ? 'python' : undefined;
}

/** Whether most of `old` has gone at one stroke, as by pasting over it. */
export function isSweptAway(old: string, next: string): boolean {
  const most = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === next[start]) start++;
  while (start + end < most && old.at(-1 - end) === next.at(-1 - end)) end++;
  return old.length - start - end > Math.max(20, start + end);
}
