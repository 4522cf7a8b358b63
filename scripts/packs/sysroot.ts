// Builds the C and C++ libraries that the page's Clang links with. Clang's own have a 32-bit `long` and no exceptions,
// so musl and libc++ are compiled here for wasm64. Their sources, and a quick compiler, come with Zig.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { createTar, parseTar } from 'nanotar';
import { TARGET_FLAGS } from '../../www/runners/c/target.ts';
import { CACHE, run } from '../shell.ts';
import { cached } from './cache.ts';

export const ZIG_VERSION = '0.14.1';
const ZIG = join(CACHE, `zig-${ZIG_VERSION}`, 'ziglang');
const MUSL = join(ZIG, 'lib/libc/musl');
const OURS = resolve('www/runners/c/system');
/** It has wasm64's sizes, down to `long double`, and Linux's usual numbers for system calls. */
const LIKE_WASM = 'riscv64';

/** Of each folder of musl, the files that a contest program can have a use for. */
const MUSL_PARTS: Record<string, RegExp> = {
  complex: /./,
  conf: /^sysconf/,
  ctype: /./,
  env: /^(__environ|getenv|putenv|setenv|unsetenv)/,
  errno: /./,
  exit: /^(?!exit)/,
  fcntl: /^(open|creat|fcntl)\./,
  fenv: /./,
  internal: /^(floatscan|intscan|libc|procfdname|shgetc|syscall_ret)/,
  linux: /^(getrandom|sysinfo)/,
  locale: /^(?!iconv|dcngettext|.*textdomain|pleval|strfmon)/,
  malloc: /^(memalign|posix_memalign)/,
  math: /./,
  misc: /^(ffs|getrlimit|setrlimit|getrusage|getentropy|getauxval|ioctl|syscall)/,
  mman: /^(mmap|munmap|madvise)/,
  multibyte: /./,
  prng: /48|rand_r/,
  sched: /^sched_yield/,
  search: /./,
  signal: /^(block|raise|restore|sigaction|signal|sigemptyset|setitimer)\./,
  stat: /^(fstat|fstatat|stat)\./,
  stdio: /^(?!popen|pclose|vfscanf)/,
  stdlib: /^(?!qsort)/,
  string: /^(?!memset|memcmp)/,
  temp: /^__randname/,
  thread:
    /^(__(lock|wait|syscall_cp|timedwait)|vmlock|pthread_(mutex|rwlock|cleanup|cond|self|once|equal|.etspecific|key_create|setcancelstate|testcancel|join|detach))/,
  time: /^(?!timer_|getdate|utime)/,
  unistd: /^(_exit|access|alarm|close|dup[23]?|getpid|getuid|isatty|lseek|read|sleep|unlink|usleep|write)\./,
};
const LIBCXX_LEFT_OUT = /^(new|barrier|legacy_pointer_safety|print|expected)\./;
const LIBCXXABI_LEFT_OUT = /^(cxa_noexception|cxa_demangle|cxa_vector)\./;
/** Arithmetic on `__int128`, `long double` and complex numbers. */
const BUILTINS =
  /rt\/(\w*t[fi]\w*|int|shift|cmp|negXi2|(mul|div)[sdt]c3|powiXf2|mulXi3|mulo|count0bits|popcount)\.zig"/;
/** Of Clang's own headers, those that are for no one processor. */
const CLANG_HEADERS = /^include\/(__float|__std|float|iso646|std|unwind)[^/]*$/;
/** Folders of musl's headers that only networks and devices need. */
const UNUSED_HEADERS = /\/(arpa|net|netinet|netpacket|scsi)$/;

type Compilation = { source: string; flags: string[] };

function filesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : [])).sort();
}

function sourcesIn(folder: string, isWanted: (name: string) => boolean = () => true): string[] {
  const names = readdirSync(folder).filter((name) => /\.(c|cpp)$/.test(name) && isWanted(name));
  return names.map((name) => join(folder, name));
}

const zig = (args: string[], cwd: string) => promisify(execFile)(join(ZIG, 'zig'), args, { cwd });
const searched = (...folders: string[]): string[] => folders.flatMap((folder) => ['-isystem', folder]);

function copyHeaders(include: string, clangResources: Uint8Array): void {
  const copy = (from: string, to: string) =>
    cpSync(from, join(include, to), { recursive: true, filter: (path) => !UNUSED_HEADERS.test(path) });
  mkdirSync(join(include, 'c'), { recursive: true });
  for (const { name, data } of parseTar(new Uint8Array(clangResources))) {
    if (data && CLANG_HEADERS.test(name)) writeFileSync(join(include, 'c', basename(name)), data);
  }
  copy(join(ZIG, 'lib/libc/include/generic-musl'), 'c');
  copy(join(ZIG, `lib/libc/include/${LIKE_WASM}-linux-musl`), 'c');
  copy(join(ZIG, 'lib/libcxx/include'), 'c++');
  copy(join(ZIG, 'lib/libcxxabi/include'), 'c++');
  copy(join(OURS, 'include'), 'ours');
}

function libc(include: string): Compilation[] {
  const inside = [`arch/${LIKE_WASM}`, 'arch/generic', 'src/include', 'src/internal', 'include'];
  const folders = searched(join(OURS, 'musl'), ...inside.map((path) => join(MUSL, path)), join(include, 'c'));
  const flags = ['-std=c11', '-D_XOPEN_SOURCE=700', '-ffreestanding', ...folders];
  const musl = Object.entries(MUSL_PARTS).flatMap(([folder, wanted]) =>
    sourcesIn(join(MUSL, 'src', folder), (name) => wanted.test(name)),
  );
  return [
    ...musl.map((source) => ({ source, flags })),
    ...sourcesIn(join(OURS, 'musl')).map((source) => ({ source, flags: [...flags, '-D_BSD_SOURCE'] })),
    { source: join(OURS, 'musl/tags.s'), flags: [] },
  ];
}

function libcxx(include: string): Compilation[] {
  const [source, abi, unwind] = ['libcxx', 'libcxxabi', 'libunwind'].map((name) => join(ZIG, 'lib', name, 'src'));
  const folders = searched(...['ours', 'c++', 'c'].map((name) => join(include, name)), source as string);
  const defined = [
    '_GNU_SOURCE',
    '_LIBCPP_BUILDING_LIBRARY',
    'LIBCXX_BUILDING_LIBCXXABI',
    'LIBCXXABI_SILENT_TERMINATE',
  ];
  const flags = ['-std=c++23', ...defined.map((name) => `-D${name}`), ...folders];
  const sources = [
    ...sourcesIn(source as string, (name) => !LIBCXX_LEFT_OUT.test(name)),
    ...sourcesIn(join(source as string, 'ryu')),
    ...sourcesIn(join(OURS, 'libcxx')),
    ...sourcesIn(abi as string, (name) => !LIBCXXABI_LEFT_OUT.test(name)),
  ];
  const unwindFlags = [
    '-D_LIBUNWIND_HIDE_SYMBOLS',
    ...searched(join(ZIG, 'lib/libunwind/include'), join(include, 'c')),
  ];
  return [
    ...sources.map((source) => ({ source, flags })),
    { source: join(unwind as string, 'Unwind-wasm.c'), flags: unwindFlags },
  ];
}

async function archive(path: string, compilations: Compilation[], work: string): Promise<void> {
  const folder = mkdtempSync(join(work, 'objects-'));
  const common = ['clang', ...TARGET_FLAGS, '-O2', '-w', '-DNDEBUG', `-ffile-prefix-map=${ZIG}=`, '-c'];
  const waiting = compilations.entries();
  const compileInTurn = async () => {
    for (const [index, { source, flags }] of waiting)
      await zig([...common, ...flags, source, '-o', `${index}.o`], folder);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, compileInTurn));
  await zig(['ar', 'rcs', path, ...readdirSync(folder)], folder);
}

/** Zig's whole set also has `sin`, `memcpy` and the like, which would take the place of musl's. */
async function buildBuiltins(path: string, work: string): Promise<void> {
  const imports = readFileSync(join(ZIG, 'lib/compiler_rt.zig'), 'utf8').split('\n');
  const wanted = imports.filter((line) => line.includes('_ = ') && BUILTINS.test(line));
  cpSync(join(ZIG, 'lib/compiler_rt'), join(work, 'compiler_rt'), { recursive: true });
  writeFileSync(join(work, 'builtins.zig'), `comptime {\n${wanted.join('\n')}\n}\n`);
  const flags = ['-target', 'wasm64-freestanding', '-OReleaseFast', '-fstrip', '-fno-builtin', '-fno-compiler-rt'];
  await zig(['build-lib', 'builtins.zig', ...flags, '--global-cache-dir', work, `-femit-bin=${path}`], work);
}

/** Clang's reader needs each folder's own entry before its files. */
function tarOf(root: string): Uint8Array {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return { name: relative(root, path).replaceAll('\\', '/'), ...(entry.isFile() && { data: readFileSync(path) }) };
  });
  return createTar(
    entries.sort((a, b) => (a.name < b.name ? -1 : 1)),
    { attrs: { mtime: 0 } },
  );
}

/** What Clang finds under /usr, in place of `clangResources`. */
export function sysroot(clangResources: Uint8Array): Promise<Buffer> {
  const recipe = [...filesUnder(OURS), 'scripts/packs/sysroot.ts', 'www/runners/c/target.ts'];
  return cached('sysroot', [clangResources, ...recipe.map((path) => readFileSync(path))], async () => {
    console.log('Building the C and C++ libraries.');
    const install = ['install', '--quiet', '--target', join(ZIG, '..'), `ziglang==${ZIG_VERSION}`];
    if (!existsSync(ZIG)) run('python3', ['-m', 'pip', ...install]);
    const work = mkdtempSync(join(tmpdir(), 'leitai-'));
    try {
      const [include, lib] = [join(work, 'usr/include'), join(work, 'usr/lib')];
      copyHeaders(include, clangResources);
      mkdirSync(lib);
      await buildBuiltins(join(lib, 'libbuiltins.a'), work);
      await archive(join(lib, 'libc.a'), libc(include), work);
      await archive(join(lib, 'libc++.a'), libcxx(include), work);
      return tarOf(join(work, 'usr'));
    } finally {
      rmSync(work, { recursive: true });
    }
  });
}
