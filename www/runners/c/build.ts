// Builds C and C++.

import { BUILD_MS } from '../base/limits.ts';
import { type Bytes, loadFiles } from '../base/packFiles.ts';
import type { Built, Job } from '../sandbox/build.ts';
import { SandboxedWorker } from '../sandbox/SandboxedWorker.ts';
import type { CLanguage, ToolResult } from './clang.ts';
import type { CompilerCalls } from './compiler.worker.ts';
import { CLANG_FILES } from './files.ts';
import type { ProgramCalls } from './program.worker.ts';

interface Compiler {
  worker: SandboxedWorker<CompilerCalls>;
  programScript: Bytes;
  hasCpp: boolean;
}

let compiler: Compiler | undefined;
/** There is one compiler, so builds take turns. An aborted build still finishes, so the next finds Clang ready. */
let queue: Promise<unknown> = Promise.resolve();

async function readyCompiler(language: CLanguage, { onProgress }: Job): Promise<Compiler> {
  if (compiler?.worker.hasEnded) compiler = undefined;
  const names = [
    ...(compiler ? [] : ['compiler.worker.js', 'program.worker.js', ...CLANG_FILES]),
    ...(language === 'cpp' && !compiler?.hasCpp ? ['every.pch'] : []),
  ];
  if (compiler && !names.length) return compiler;
  const loaded = await loadFiles(names, (share) => onProgress({ doing: 'loading', share }));
  const { 'compiler.worker.js': script, 'program.worker.js': programScript, ...files } = loaded;
  compiler ??= { worker: new SandboxedWorker(script as Bytes), programScript: programScript as Bytes, hasCpp: false };
  const buffers = Object.values(files).map(({ buffer }) => buffer);
  await compiler.worker.call('load', files, buffers);
  compiler.hasCpp ||= language === 'cpp';
  return compiler;
}

async function compileInTime({ worker }: Compiler, language: CLanguage, { text, includes }: Job): Promise<ToolResult> {
  const tooLong = new Error(`main.${language}: error: the compiler was stopped after ${BUILD_MS / 1000} s`);
  const timer = setTimeout(() => worker.end(tooLong), BUILD_MS);
  try {
    return await worker.call('compile', { language, text, includes });
  } catch (error) {
    if (error === tooLong) return { toolOutput: tooLong.message };
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function build(language: CLanguage, job: Job): Promise<Built> {
  job.signal.throwIfAborted();
  const ready = await readyCompiler(language, job);
  job.signal.throwIfAborted();
  job.onProgress({ doing: 'building' });
  const made = await compileInTime(ready, language, job);
  if (!made.bytes) return { toolOutput: made.toolOutput };
  const { game, labWasm, text } = job;
  const program = { game, labWasm, wasm: made.bytes, file: `main.${language}`, text, warnings: made.toolOutput };
  const start = async () => {
    const worker = new SandboxedWorker<ProgramCalls>(ready.programScript);
    await worker.call('load', program);
    return worker;
  };
  return { toolOutput: made.toolOutput, launcher: { start } };
}

export function buildC(language: CLanguage, job: Job): Promise<Built> {
  const built = queue.then(() => build(language, job));
  queue = built.catch(() => {});
  return built;
}
