// Clang, kept ready. It runs no program, so it may serve one after another.
import { offerFiles } from '../sandbox/localFetch.ts';
//
import type { Bytes, Files } from '../packFiles.ts';
import { serve } from '../sandbox/serve.ts';
import { compile, type Made, type Unit } from './clang.ts';

/** Errors that may come of headers that the student did not ask for. */
const CLASH = /ambiguous|redefinition|redeclar|conflicting types|macro/;

let precompiled: Bytes | undefined;

const calls = {
  load({ 'every.pch': header, ...files }: Files): void {
    precompiled ??= header;
    if (Object.keys(files).length) offerFiles(files);
  },

  async compile(unit: Unit): Promise<Made> {
    if (unit.language === 'c') return compile(unit);
    const made = await compile({ ...unit, precompiled });
    return 'said' in made && CLASH.test(made.said) ? compile(unit) : made;
  },
};

export type CompilerCalls = typeof calls;
serve(calls);
