// Clang, kept ready. It runs no program, so it may serve one after another.
// Clang takes hold of `fetch` as it is imported, so ours comes first.
import '../sandbox/localFetch.ts';
import type { Bytes, Files } from '../base/packFiles.ts';
import { offerFiles } from '../sandbox/localFetch.ts';
import { serve } from '../sandbox/serve.ts';
import { compile, startClang, type ToolResult, type Unit } from './clang.ts';

let precompiled: Bytes | undefined;

const calls = {
  /** A browser may take a minute over this, which must not count against the first program's build. */
  async load({ 'every.pch': header, ...files }: Files): Promise<void> {
    precompiled ??= header;
    if (Object.keys(files).length) offerFiles(files);
    await startClang();
  },

  compile: (unit: Unit): Promise<ToolResult> => compile({ ...unit, precompiled }),
};

export type CompilerCalls = typeof calls;
serve(calls);
