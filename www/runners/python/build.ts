// Gives a Python program an interpreter of its own.

import type { Bytes, Files } from '../base/packFiles.ts';
import type { Built, Job } from '../sandbox/build.ts';
import { SandboxedWorker } from '../sandbox/SandboxedWorker.ts';
import { loadPython } from './files.ts';
import type { PythonCalls } from './python.worker.ts';

type PythonWorker = SandboxedWorker<PythonCalls>;

/** Starting takes longer than judging, so an interpreter that has run nothing is kept ready. */
let spare: Promise<PythonWorker> | undefined;

async function startPython({ 'python.worker.js': script, ...files }: Files): Promise<PythonWorker> {
  const worker: PythonWorker = new SandboxedWorker(script as Bytes);
  await worker.call('start', files);
  return worker;
}

function keepSpare(files: Files): void {
  spare ??= startPython(files);
  // A failure is reported when the spare is taken.
  spare.catch(() => {});
}

export async function buildPython({ game, text, includes, labWasm, onProgress, signal }: Job): Promise<Built> {
  const files = await loadPython((share) => onProgress({ doing: 'loading', share }));
  signal.throwIfAborted();
  onProgress({ doing: 'building' });
  const load = async (): Promise<[PythonWorker, string]> => {
    const starting = spare ?? startPython(files);
    spare = undefined;
    const worker = await starting;
    return [worker, await worker.call('load', { game, text, includes, labWasm })];
  };
  const [worker, toolOutput] = await load();
  if (toolOutput || signal.aborted) worker.end();
  signal.addEventListener('abort', () => worker.end());
  const start = async () => (worker.hasEnded ? (await load())[0] : worker);
  if (!toolOutput) return { toolOutput, launcher: { start, whenIdle: () => keepSpare(files) } };
  keepSpare(files);
  return { toolOutput };
}
