// How Clang is called: in its worker, and at build time for the precompiled header, whose flags must be the same.
import { commands, Exit, type Tree } from '@yowasp/clang';
import type { TestFile } from '../../generated/lab/leitai.js';
import type { Bytes } from '../base/packFiles.ts';
import { STACK_TOP } from './addresses.ts';
import { TARGET_FLAGS } from './target.ts';

export type CLanguage = 'c' | 'cpp';

/** The compiled bytes, unless the build failed, and the tools' messages. */
export interface ToolResult {
  bytes?: Bytes | undefined;
  toolOutput: string;
}

const FLAGS = [
  ...TARGET_FLAGS,
  ...['-mllvm', '-wasm-enable-sjlj'],
  '-I/include',
  ...['-D__linux__', '-D__unix__'],
  '-fno-color-diagnostics',
  // Contests are judged with GCC, which lets these pass.
  ...['return-type', 'non-pod-varargs', 'parentheses', 'invalid-constexpr'].map(allow),
];
const CHECKED = [
  '-g',
  // The quick way of choosing instructions loses track of an array such as `int a[n]` before a call of `scanf`.
  ...['-mllvm', '-fast-isel=false'],
  // These report through system/musl/checks.c.
  '-fsanitize=array-bounds,integer-divide-by-zero,signed-integer-overflow,return',
  '-fsanitize-ignorelist=/unchecked.txt',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
  '-Wuninitialized',
];
const DRAFT = [
  ...['-w', '-ferror-limit=0', '-fno-caret-diagnostics', '-fno-spell-checking'],
  ...['-gline-tables-only', '-fno-sanitize=all', '-mllvm', '-fast-isel=true'],
  // This pass takes time as the square of a loop's branches, and only `goto` needs it.
  ...['-mllvm', '-wasm-disable-fix-irreducible-control-flow-pass'],
];
// Clang takes more liberties than GCC with a program that breaks the language's rules.
const OPTIMISED = ['-O2', '-w', '-fno-strict-aliasing', '-fno-finite-loops', '-fno-delete-null-pointer-checks'];
const searched = (...folders: string[]): string[] => folders.map((folder) => `-isystem/usr/include/${folder}`);
const LANGUAGE_FLAGS: Record<CLanguage, string[]> = {
  c: [
    '-std=gnu17',
    ...searched('ours', 'c'),
    ...['implicit-function-declaration', 'implicit-int', 'int-conversion', 'return-mismatch'].map(allow),
    ...['incompatible-pointer-types', 'incompatible-function-pointer-types'].map(allow),
  ],
  cpp: [
    '-std=gnu++17',
    '-D_GNU_SOURCE',
    ...searched('ours', 'c++', 'c'),
    ...['c++11-narrowing', 'register', 'reserved-user-defined-literal', 'address-of-temporary'].map(allow),
    allow('missing-template-arg-list-after-template-kw'),
  ],
};
const LINKING = [
  '-mwasm64',
  'main.o',
  ...['-L/usr/lib', '-lc', '-lc++', '-lbuiltins'],
  ...['__cxa_throw', '_ZNSt3__18ios_base15sync_with_stdioEb'].map((name) => `--wrap=${name}`),
  ...['__stack_pointer', 'stdout', 'setvbuf', 'leitai_trap', 'leitai_variables'].map((name) => `--export=${name}`),
  '--export=__wasm_call_ctors',
  '--stack-first',
  `-zstack-size=${STACK_TOP}`,
];

/** The second name is C++'s for `choose`. */
const BOT_LINKING = [
  '--export=leitai_set_up',
  '--export=srand',
  ...['choose', '_Z6chooseiiii'].map((name) => `--export-if-defined=${name}`),
];

function allow(warning: string): string {
  return `-Wno-error=${warning}`;
}

function folders(includes: TestFile[]): Tree {
  const include: Tree = {};
  for (const { name, text } of includes) {
    const path = name.split('/');
    let folder = include;
    for (const step of path.slice(0, -1)) {
      folder[step] ??= {};
      folder = folder[step] as Tree;
    }
    folder[path.at(-1) ?? name] = text;
  }
  return { include, 'unchecked.txt': 'src:/usr/*\nsrc:/include/*\n' };
}

/** Clang writes out every zero of a global array, so a huge one needs more memory than a browser may give. */
const NO_MEMORY = 'error: the compiler is out of memory';

/** Must be called first. Otherwise the compiler loads itself and logs its progress to the console. */
export async function startClang(): Promise<void> {
  await commands.clang(undefined, {}, { fetchProgress: () => {} });
}

/** The output is taken as it is printed, because Clang's own folder copies a file whole at every write. */
async function call(program: 'clang' | 'clang++' | 'wasm-ld', args: string[], files: Tree): Promise<ToolResult> {
  const [output, words]: [Bytes[], Bytes[]] = [[], []];
  const into = (chunks: Bytes[]) => (bytes: Uint8Array | null) => void (bytes && chunks.push(bytes.slice()));
  const options = { stdout: into(output), stderr: into(words), decodeASCII: false };
  const toolOutput = () => new TextDecoder().decode(joined(words));
  try {
    await commands[program]([...args, '-o', '-'], files, options);
    return { bytes: joined(output), toolOutput: toolOutput() };
  } catch (error) {
    if (error instanceof Exit) return { toolOutput: toolOutput() };
    if (error instanceof RangeError || /out of memory|bad_alloc/i.test(toolOutput())) return { toolOutput: NO_MEMORY };
    if (error instanceof WebAssembly.RuntimeError) return { toolOutput: 'error: the compiler has failed' };
    throw error;
  }
}

function joined(chunks: Bytes[]): Bytes {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

const LARGEST_SYMBOLS = 16 << 20;
const EVERY_HEADER = '#include <prelude.h>\n#include <like_gcc.h>\n#include <bits/stdc++.h>\n';

export function precompile(includes: TestFile[]): Promise<ToolResult> {
  const flags = ['-xc++-header', '-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', 'every.h'];
  return call('clang++', [...FLAGS, ...CHECKED, ...LANGUAGE_FLAGS.cpp, ...flags], {
    ...folders(includes),
    'every.h': EVERY_HEADER,
  });
}

export interface Unit {
  language: CLanguage;
  text: string;
  includes: TestFile[];
  isOptimised: boolean;
  /** What `precompile` made. It has the checks in it. */
  precompiled?: Bytes | undefined;
  /** Whether a C++ program gets every standard header, or only those that it includes. */
  hasEveryHeader: boolean;
  /** Names of the student's that those headers have too. */
  renamed: string[];
  /** Flags that overrule the usual ones, with which the precompiled header cannot be used. */
  extraFlags: string[];
  /** Whether only its runs and the lines of all its errors are wanted. */
  isDraft?: boolean;
  /** Whether its `choose` is called, in place of a `main`. */
  isBot: boolean;
}

export async function compile(unit: Unit): Promise<ToolResult> {
  const { language, text, includes, isOptimised, precompiled, hasEveryHeader, renamed, extraFlags } = unit;
  const name = `main.${language}`;
  const renames = renamed.map((name) => `#define ${name} ${name}$\n`).join('');
  const files: Tree = { ...folders(includes), [name]: text, 'every.h': EVERY_HEADER, 'renames.h': renames };
  const isPrecompiled = precompiled && hasEveryHeader && !isOptimised && !extraFlags.length;
  if (isPrecompiled) files['every.pch'] = precompiled;
  const headers = hasEveryHeader ? ['every.h', 'renames.h'] : ['prelude.h', 'like_gcc.h'];
  const prelude = headers.flatMap((header) =>
    isPrecompiled && header === 'every.h' ? ['-include-pch', 'every.pch'] : ['-include', header],
  );
  const flags = [...FLAGS, ...(isOptimised ? OPTIMISED : CHECKED), ...LANGUAGE_FLAGS[language], ...extraFlags];
  if (unit.isDraft) flags.push(...DRAFT);
  const object = await call(language === 'c' ? 'clang' : 'clang++', [...flags, ...prelude, '-c', name], files);
  if (!object.bytes) return object;
  // The library's `main` is a weak symbol, so the linker would let a missing one pass. Symbols come last in an object.
  const symbols = new TextDecoder('latin1').decode(object.bytes.subarray(-LARGEST_SYMBOLS));
  if (!unit.isBot && !/__main_(void|argc_argv)/.test(symbols)) return { toolOutput: 'error: undefined symbol: main' };
  const { bytes, toolOutput } = await call('wasm-ld', [...LINKING, ...(unit.isBot ? BOT_LINKING : [])], {
    'main.o': object.bytes,
  });
  return { bytes, toolOutput: object.toolOutput + toolOutput };
}
