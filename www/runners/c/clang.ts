// How Clang is called: in its worker, and at build time for the precompiled header, whose flags must be the same.
import { commands, Exit, type Tree } from '@yowasp/clang';
import type { TestFile } from '../../generated/lab/leitai.js';
import { MEMORY_BYTES, STACK_BYTES } from '../base/limits.ts';
import type { Bytes } from '../base/packFiles.ts';
import assertionHandler from './assertionHandler.ts';

export type CLanguage = 'c' | 'cpp';

/** The compiled bytes, unless the build failed, and the tools' messages. */
export interface ToolResult {
  bytes?: Bytes | undefined;
  toolOutput: string;
}

const FLAGS = [
  '-I/include',
  '-g',
  // The quick way of choosing instructions loses track of an array such as `int a[n]` before a call of `scanf`.
  ...['-mllvm', '-fast-isel=false'],
  '-fno-color-diagnostics',
  // These report through the functions in faults.ts, and the program runs on.
  '-fsanitize=array-bounds,integer-divide-by-zero,null',
  '-fsanitize-ignorelist=/unchecked.txt',
  // Contests are judged with GCC, which lets these pass.
  '-Wno-error=return-type',
  '-Wno-error=non-pod-varargs',
  '-Wuninitialized',
];
const LANGUAGE_FLAGS: Record<CLanguage, string[]> = {
  c: [
    '-std=gnu17',
    ...['implicit-function-declaration', 'implicit-int', 'int-conversion', 'return-mismatch'].map(allow),
    ...['incompatible-pointer-types', 'incompatible-function-pointer-types'].map(allow),
  ],
  cpp: [
    '-std=gnu++17',
    '-fno-exceptions',
    '-fno-strict-return',
    '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
    ...['RANDOM_SHUFFLE', 'BINDERS', 'UNARY_BINARY_FUNCTION'].map((part) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${part}`),
    ...['c++11-narrowing', 'register', 'reserved-user-defined-literal'].map(allow),
  ],
};
const LIBRARIES = '/usr/lib/wasm32-wasip1';
const LINKING = [
  `${LIBRARIES}/crt1-command.o`,
  'main.o',
  `-L${LIBRARIES}`,
  ...['c-printscan-long-double', 'c++', 'c++abi', 'c', 'wasi-emulated-process-clocks'].map((name) => `-l${name}`),
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
  '--allow-undefined-file=imports.txt',
  '--wrap=sbrk',
  ...['__stack_pointer', 'stdout', 'setvbuf', 'sched_yield'].map((name) => `--export=${name}`),
  '--stack-first',
  `-zstack-size=${STACK_BYTES}`,
  // The extra room lets our `sbrk` meet the limit first, and report it.
  `--max-memory=${2 * STACK_BYTES + MEMORY_BYTES}`,
];
/** What faults.ts supplies. */
const IMPORTS = [
  '__ubsan_handle_out_of_bounds',
  '__ubsan_handle_divrem_overflow',
  '__ubsan_handle_type_mismatch_v1',
  '__leitai_out_of_range',
  '__wrap_sbrk',
];

function allow(warning: string): string {
  return `-Wno-error=${warning}`;
}

function folders(includes: TestFile[]): Tree {
  const include: Tree = { __assertion_handler: assertionHandler };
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

/** A huge global array overflows the compiler's output or its memory, so both are reported as this error. */
const TOO_LARGE = 'error: an array is too large';

/** Must be called first. Otherwise the compiler loads itself and logs its progress to the console. */
export async function startClang(): Promise<void> {
  await commands.clang(undefined, {}, { fetchProgress: () => {} });
}

/** The output is taken as it is printed, because Clang's own folder copies a file whole at every write. */
async function call(program: 'clang' | 'clang++' | 'wasm-ld', args: string[], files: Tree): Promise<ToolResult> {
  const [output, words]: [Bytes[], Bytes[]] = [[], []];
  let size = 0;
  const into = (chunks: Bytes[]) => (bytes: Uint8Array | null) => {
    size += bytes?.length ?? 0;
    if (bytes && size <= MEMORY_BYTES) chunks.push(bytes.slice());
  };
  const options = { stdout: into(output), stderr: into(words), decodeASCII: false };
  const toolOutput = () => new TextDecoder().decode(joined(words));
  try {
    await commands[program]([...args, '-o', '-'], files, options);
    return size > MEMORY_BYTES ? { toolOutput: TOO_LARGE } : { bytes: joined(output), toolOutput: toolOutput() };
  } catch (error) {
    if (error instanceof Exit) return { toolOutput: toolOutput() };
    if (error instanceof WebAssembly.RuntimeError) return { toolOutput: TOO_LARGE };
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

const EVERY_HEADER = '#include <prelude.h>\n#include <bits/stdc++.h>\n';

export function precompile(includes: TestFile[]): Promise<ToolResult> {
  const flags = ['-xc++-header', '-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', 'every.h'];
  return call('clang++', [...FLAGS, ...LANGUAGE_FLAGS.cpp, ...flags], {
    ...folders(includes),
    'every.h': EVERY_HEADER,
  });
}

export interface Unit {
  language: CLanguage;
  text: string;
  includes: TestFile[];
  /** What `precompile` made. */
  precompiled?: Bytes | undefined;
  /** Names of the student's that the precompiled headers have too. */
  renamed?: string[];
}

export async function compile({ language, text, includes, precompiled, renamed = [] }: Unit): Promise<ToolResult> {
  const name = `main.${language}`;
  const renames = renamed.map((name) => `#define ${name} ${name}$\n`).join('');
  const files: Tree = { ...folders(includes), [name]: text, 'renames.h': renames };
  if (precompiled) Object.assign(files, { 'every.pch': precompiled, 'every.h': EVERY_HEADER });
  const prelude = precompiled ? ['-include-pch', 'every.pch', '-include', 'renames.h'] : ['-include', 'prelude.h'];
  const flags = [...FLAGS, ...LANGUAGE_FLAGS[language], ...prelude, '-c', name];
  const object = await call(language === 'c' ? 'clang' : 'clang++', flags, files);
  if (!object.bytes) return object;
  // The library's `main` is a weak symbol, so the linker would let a missing one pass.
  const symbols = new TextDecoder('latin1').decode(object.bytes);
  if (!/__main_(void|argc_argv)/.test(symbols)) return { toolOutput: 'error: undefined symbol: main' };
  const { bytes, toolOutput } = await call('wasm-ld', LINKING, {
    'main.o': object.bytes,
    'imports.txt': IMPORTS.join('\n'),
  });
  return { bytes, toolOutput: object.toolOutput + toolOutput };
}
