// Builds dist/lab/: the editor, the runner, and the compilers that it loads.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import type { PackedFile } from '../../www/runners/base/packFiles.ts';
import { precompile, startClang } from '../../www/runners/c/clang.ts';
import { CLANG_FILES } from '../../www/runners/c/files.ts';
import { PYTHON_FILES, settings } from '../../www/runners/python/interpreter.ts';
import { fail } from '../shell.ts';
import { cached } from './cache.ts';
import { packLicences } from './licences.ts';
import { writeParts } from './parts.ts';
import { buildScript, bundle, LAB } from './script.ts';

const CLANG = 'node_modules/@yowasp/clang';
const PYTHON = 'node_modules/pyodide';
const RUNNERS = 'www/runners';

const read = (...paths: string[]): Buffer[] => paths.map((path) => readFileSync(path));

async function precompiledHeader(labWasm: Buffer): Promise<Buffer> {
  const lab = await import('../../www/generated/lab/leitai.js');
  lab.initSync({ module: labWasm });
  const headers = lab.headers();
  const code = read(`${CLANG}/package.json`, `${RUNNERS}/c/clang.ts`, `${RUNNERS}/c/assertionHandler.ts`);
  return cached('header', [...code, JSON.stringify(headers)], async () => {
    console.log('Precompiling the C++ headers.');
    await startClang();
    const made = await precompile(headers);
    return made.bytes ?? fail(made.toolOutput);
  });
}

/** Python starts from this several times faster than from nothing. */
function pythonSnapshot(): Promise<Buffer> {
  const names = ['harness.py', 'tracer.py', 'values.py'];
  const sources = [...names, 'interpreter.ts'].map((name) => `${RUNNERS}/python/${name}`);
  return cached('snapshot', read(`${PYTHON}/package.json`, ...sources), async () => {
    const python = await loadPyodide({ ...settings(), _sysExecutable: 'python', _makeSnapshot: true });
    for (const name of names) python.FS.writeFile(`/lib/${name}`, readFileSync(`${RUNNERS}/python/${name}`));
    python.runPython('import sys; sys.path.append("/lib"); import tracer; sys.path.pop()');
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
    'python.worker.js': await script('python/python'),
  };
}

export async function buildPacks(): Promise<void> {
  rmSync(LAB, { recursive: true, force: true });
  mkdirSync(LAB, { recursive: true });
  const labWasm = readFileSync('www/generated/lab/leitai_bg.wasm');
  const files: Record<string, Buffer> = {
    'lab.wasm': labWasm,
    'every.pch': await precompiledHeader(labWasm),
    'python.snapshot': await pythonSnapshot(),
    ...(await workers()),
  };
  for (const name of CLANG_FILES) files[name] = readFileSync(`${CLANG}/gen/${name}`);
  for (const name of PYTHON_FILES) files[name] = readFileSync(`${PYTHON}/${name}`);
  const packed: Record<string, PackedFile> = {};
  for (const [name, bytes] of Object.entries(files)) packed[name] = await writeParts(name, bytes);
  await buildScript('editor', 'www/pages/code/editor/index.ts');
  await buildScript('runner', `${RUNNERS}/index.ts`, { PACKED_FILES: packed });
  writeFileSync(`${LAB}/LICENCES.txt`, packLicences());
}
