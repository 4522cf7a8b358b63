// Checks a Python bot. It gets an interpreter of its own only if it is stepped through.

import type { Bytes, Files } from '../base/packFiles.ts';
import { newQueue } from '../base/queue.ts';
import type { Built, Job } from '../sandbox/build.ts';
import { SandboxedWorker } from '../sandbox/SandboxedWorker.ts';
import type { BotWorkerCalls } from './bot.worker.ts';
import { loadPython } from './files.ts';

type BotWorker = SandboxedWorker<BotWorkerCalls>;

/** One worker checks every bot, in turn. */
let checker: BotWorker | undefined;
const inTurn = newQueue();

async function startWorker(files: Files, labWasm: Bytes): Promise<BotWorker> {
  const worker: BotWorker = new SandboxedWorker(files['bot.worker.js'] as Bytes);
  await worker.call('start', { files, labWasm });
  return worker;
}

/** Waits for the checks that have been asked for. */
export const closeChecker = (): Promise<void> => inTurn(() => checker?.end());

export async function buildPythonBot({ text, labWasm, onProgress, signal }: Job): Promise<Built> {
  const files = await loadPython((share) => onProgress({ doing: 'loading', share }));
  signal.throwIfAborted();
  onProgress({ doing: 'building' });
  const { toolOutput, error } = await inTurn(async () => {
    signal.throwIfAborted();
    if (checker?.hasEnded !== false) checker = await startWorker(files, labWasm);
    return checker.call('check', text);
  });
  if (toolOutput || error) return { toolOutput, error };
  const start = async (): Promise<BotWorker> => {
    const worker = await startWorker(files, labWasm);
    await worker.call('load', text);
    return worker;
  };
  return { toolOutput, launcher: { start }, script: text };
}
