// Clang, kept ready. It runs no program, so it may serve one after another.
// Clang takes hold of `fetch` as it is imported, so ours comes first.
import '../sandbox/localFetch.ts';
import type { Bytes, Files } from '../base/packFiles.ts';
import { offerFiles } from '../sandbox/localFetch.ts';
import { serve } from '../sandbox/serve.ts';
import { compile, startClang, type ToolResult, type Unit } from './clang.ts';

const CLASH = /error: .*(ambiguous|different kind of symbol|conflicting types|cannot be overloaded|macro)/;
const CLASHING_NAME = /(?<=error: (reference to|call to|redefinition of|conflicting types for) ')\w+/g;

let precompiled: Bytes | undefined;

/**
 * For speed, every program gets every header, and libc++'s declare more than GCC's do. So a student's name that clashes
 * with one, such as `count` or `y1`, is renamed unless the program included them all.
 */
async function compileCpp(unit: Unit): Promise<ToolResult> {
  const renamed = new Set<string>();
  for (;;) {
    const made = await compile({ ...unit, precompiled, renamed: [...renamed] });
    if (made.bytes || unit.text.includes('stdc++.h') || !(renamed.size || CLASH.test(made.toolOutput))) return made;
    // One clash can hide another.
    const more = made.toolOutput.match(CLASHING_NAME)?.filter((name) => !renamed.has(name));
    if (!more?.length) return compile(unit);
    for (const name of more) renamed.add(name);
  }
}

const calls = {
  /** A browser may take a minute over this, which must not count against the first program's build. */
  async load({ 'every.pch': header, ...files }: Files): Promise<void> {
    precompiled ??= header;
    if (Object.keys(files).length) offerFiles(files);
    await startClang();
  },

  compile: (unit: Unit): Promise<ToolResult> => (unit.language === 'c' ? compile(unit) : compileCpp(unit)),
};

export type CompilerCalls = typeof calls;
serve(calls);
