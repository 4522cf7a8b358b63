// Builds dist/lab/: the editor, the runner, and the compilers that it loads.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { type LabContents, packScript } from '../../www/core/packs.ts';
import type { Bytes, Files, PackedFile } from '../../www/runners/base/packFiles.ts';
import { CLANG_FILES, CLANG_LIBRARIES } from '../../www/runners/c/files.ts';
import { PYTHON_FILES, PYTHON_SNAPSHOT, PYTHON_WASM, settings } from '../../www/runners/python/interpreter.ts';
import { fail } from '../shell.ts';
import { cached } from './cache.ts';
import { packLicences } from './licences.ts';
import { writeParts } from './parts.ts';
import { buildScript, bundle, LAB } from './script.ts';
import { sysroot } from './sysroot.ts';

const CLANG = 'node_modules/@yowasp/clang';
const PYTHON = 'node_modules/pyodide';
const RUNNERS = 'www/runners';

const read = (...paths: string[]): Buffer[] => paths.map((path) => readFileSync(path));

type Lab = typeof import('../../www/generated/lab/leitai.js');

/** Under Node, Clang would read its own libraries from its package. So it is loaded as if in its worker. */
async function clangWith(files: Files): Promise<typeof import('../../www/runners/c/clang.ts')> {
  const [{ release }, { fetch }] = [process, globalThis];
  const { offerFiles } = await import('../../www/runners/sandbox/localFetch.ts');
  offerFiles(files);
  Object.defineProperty(process, 'release', { value: undefined });
  const clang = await import('../../www/runners/c/clang.ts');
  Object.defineProperty(process, 'release', { value: release });
  globalThis.fetch = fetch;
  await clang.startClang();
  return clang;
}

function precompiledHeader(lab: Lab, clangFiles: Files): Promise<Buffer> {
  const headers = lab.headers().filter(({ name }) => !name.endsWith('.py'));
  const code = read(`${CLANG}/package.json`, `${RUNNERS}/c/clang.ts`);
  return cached('header', [...code, clangFiles[CLANG_LIBRARIES] as Bytes, JSON.stringify(headers)], async () => {
    console.log('Precompiling the C++ headers.');
    const made = await (await clangWith(clangFiles)).precompile(headers);
    return made.bytes ?? fail(made.toolOutput);
  });
}

/** Python starts from this several times faster than from nothing. */
function pythonSnapshot(lab: Lab): Promise<Buffer> {
  const ours = readdirSync(`${RUNNERS}/python`).filter((name) => name.endsWith('.py') && name !== 'starter.py');
  const modules = [
    ...ours.map((name) => ({ name, text: readFileSync(`${RUNNERS}/python/${name}`, 'utf8') })),
    ...[...lab.headers(), ...lab.arenaInfo().libraries].filter(({ name }) => ['leitai.py', 'arena.py'].includes(name)),
  ];
  const code = read(`${PYTHON}/package.json`, `${RUNNERS}/python/interpreter.ts`);
  return cached('snapshot', [...code, JSON.stringify(modules)], async () => {
    const python = await loadPyodide({ ...settings(), _sysExecutable: 'python', _makeSnapshot: true });
    for (const { name, text } of modules) python.FS.writeFile(`/lib/${name}`, text);
    python.runPython('import sys; sys.path.append("/lib"); import bot_steps, changed, inquiry; sys.path.pop()');
    return python.makeMemorySnapshot();
  });
}

async function workers(): Promise<Record<string, Buffer>> {
  const { info } = JSON.parse(readFileSync(`${PYTHON}/pyodide-lock.json`, 'utf8'));
  const constants = { PYTHON_LOCK: JSON.stringify({ info, packages: {} }) };
  const script = async (path: string) => Buffer.from(await bundle('worker', `${RUNNERS}/${path}.worker.ts`, constants));
  return {
    'compiler.worker.js': await script('c/compiler'),
    'program.worker.js': await script('c/program'),
    'ring.worker.js': await script('ring/ring'),
    'bot.worker.js': await script('python/bot'),
    'python.worker.js': await script('python/python'),
  };
}

export async function buildPacks(): Promise<void> {
  rmSync(LAB, { recursive: true, force: true });
  mkdirSync(LAB, { recursive: true });
  const labWasm = readFileSync('www/generated/lab/leitai_bg.wasm');
  const lab = await import('../../www/generated/lab/leitai.js');
  lab.initSync({ module: labWasm });
  const clangFiles: Files = Object.fromEntries(CLANG_FILES.map((name) => [name, readFileSync(`${CLANG}/gen/${name}`)]));
  clangFiles[CLANG_LIBRARIES] = (await sysroot(clangFiles[CLANG_LIBRARIES] as Bytes)) as Bytes;
  const files: Record<string, Uint8Array> = {
    ...clangFiles,
    ...Object.fromEntries(PYTHON_FILES.map((name) => [name, readFileSync(`${PYTHON}/${name}`)])),
    [PYTHON_WASM]: lab.countWork(readFileSync(`${PYTHON}/${PYTHON_WASM}`)),
    'lab.wasm': labWasm,
    'every.pch': await precompiledHeader(lab, clangFiles),
    [PYTHON_SNAPSHOT]: await pythonSnapshot(lab),
    ...(await workers()),
  };
  const packed: Record<string, PackedFile> = {};
  for (const [name, bytes] of Object.entries(files)) packed[name] = await writeParts(name, bytes);
  await buildScript('editor', 'www/pages/code/editor/index.ts');
  await buildScript('runner', `${RUNNERS}/index.ts`, { PACKED_FILES: packed });
  writeFileSync(`${LAB}/LICENCES.txt`, packLicences());
  const packs = ['editor', 'runner', ...Object.values(packed).flatMap(({ parts }) => parts)];
  const contents: LabContents = { packs, licences: packLicences() };
  writeFileSync(`${LAB}/contents.js`, packScript('contents', JSON.stringify(contents)));
}
