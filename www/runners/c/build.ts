// Builds C and C++.

import { likeGcc } from '../../generated/lab/leitai.js';
import { BUILD_MS } from '../base/limits.ts';
import { type Bytes, loadFiles } from '../base/packFiles.ts';
import { newQueue } from '../base/queue.ts';
import { ARENA_ID } from '../base/source.ts';
import type { Built, Job } from '../sandbox/build.ts';
import { OurLimit } from '../sandbox/program.ts';
import { SandboxedWorker } from '../sandbox/SandboxedWorker.ts';
import type { CLanguage, ToolResult, Unit } from './clang.ts';
import type { CompilerCalls } from './compiler.worker.ts';
import { CLANG_FILES } from './files.ts';
import type { ProgramCalls } from './program.worker.ts';
import { nextAttempt } from './retries.ts';

interface Compiler {
  worker: SandboxedWorker<CompilerCalls>;
  programScript: Bytes;
  hasCpp: boolean;
}

let compiler: Compiler | undefined;
/** There is one compiler, so builds take turns. An aborted build still finishes, so the next finds Clang ready. */
const inTurn = newQueue();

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

/** Waits for the builds that have been asked for. The next one loads Clang again. */
export const closeCompiler = (): Promise<void> => inTurn(() => compiler?.worker.end());

/** How many times a program may be mended and compiled again. */
const MOST_ATTEMPTS = 8;

async function compileInTime({ worker }: Compiler, unit: Unit): Promise<ToolResult> {
  const tooLong = new Error('error: the compiler has failed to finish');
  const timer = setTimeout(() => worker.end(tooLong), BUILD_MS);
  try {
    return await worker.call('compile', unit);
  } catch (error) {
    if (error === tooLong) return { toolOutput: tooLong.message };
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Gives the unit that was compiled last, with what came of it. */
function compileInTurn(first: Unit, job: Job): Promise<ToolResult & { unit: Unit; programScript: Bytes }> {
  return inTurn(async () => {
    job.signal.throwIfAborted();
    const ready = await readyCompiler(first.language, job);
    if (!first.isOptimised) job.onProgress({ doing: 'building' });
    for (let [unit, attempts] = [first, 1]; ; attempts++) {
      job.signal.throwIfAborted();
      const made = await compileInTime(ready, unit);
      const next =
        made.bytes || unit.isDraft || attempts === MOST_ATTEMPTS ? undefined : nextAttempt(unit, made.toolOutput);
      if (!next) return { ...made, unit, programScript: ready.programScript };
      unit = next;
    }
  });
}

/** This build has no precompiled header, and reading every header takes seconds. Most programs can do with their own. */
async function optimise(checked: Unit, job: Job): Promise<ToolResult> {
  const unit = { ...checked, isOptimised: true };
  const quick = await compileInTurn({ ...unit, hasEveryHeader: false, renamed: [] }, job);
  return quick.bytes || !unit.hasEveryHeader ? quick : compileInTurn(unit, job);
}

type Compiled = Awaited<ReturnType<typeof compileInTurn>>;

/** The last program is wanted again when it is stepped through, and when its guilty line is looked for. */
let last: { key: string; checked: Compiled } | undefined;

export async function buildC(language: CLanguage, job: Job): Promise<Built> {
  const { game, text, includes } = job;
  const key = [game, language, text].join('\0');
  const usual = {
    isOptimised: false,
    hasEveryHeader: language === 'cpp',
    renamed: [],
    extraFlags: [],
    isBot: game === ARENA_ID,
  };
  const checked =
    last?.key === key
      ? last.checked
      : await compileInTurn({ language, text: likeGcc(language, text), includes, ...usual }, job);
  if (checked.bytes) last = { key, checked };
  const rebuild = async (changed: string) =>
    launchable(await compileInTurn({ ...checked.unit, text: likeGcc(language, changed), isDraft: true }, job), job);
  return { ...launchable(checked, job), rebuild };
}

function launchable({ unit, bytes, toolOutput, programScript }: Compiled, job: Job): Built {
  if (!bytes) return { toolOutput };
  const { game, labWasm, written } = job;
  const file = `main.${unit.language}`;
  let optimised: ToolResult | undefined;
  const start = async (isOptimised: boolean) => {
    if (isOptimised) optimised ??= await optimise(unit, job);
    const wasm = isOptimised ? optimised?.bytes : bytes;
    if (!wasm) throw new OurLimit('compiler-failed');
    const worker = new SandboxedWorker<ProgramCalls>(programScript);
    await worker.call('load', {
      game,
      labWasm,
      wasm,
      file,
      text: unit.text,
      written,
      isOptimised,
    });
    return worker;
  };
  return { toolOutput, launcher: { start }, compiled: { wasm: bytes, file, text: unit.text } };
}
