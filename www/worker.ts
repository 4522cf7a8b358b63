// Runs one long job, and is ended when the job is done or cancelled.
import { duelJobs } from './games/duel/jobs.ts';
import { zombiesJobs } from './games/zombies/jobs.ts';
import init from './generated/core/leitai.js';
import { homeworkJobs } from './pages/homework/jobs.ts';
import { isProblem, type Problem } from './shell/core/errors.ts';

const jobs = { ...duelJobs, ...zombiesJobs, ...homeworkJobs };

export type Jobs = typeof jobs;
export type Report = { progress: number } | { result: unknown } | { problem: Problem };

const tell = (report: Report) => postMessage(report);

self.onmessage = async ({ data }: MessageEvent<{ wasm: Uint8Array; name: keyof Jobs; input: never }>) => {
  let told = 0;
  const progress = (share: number) => {
    if (share - told < 0.01) return;
    told = share;
    tell({ progress: share });
  };
  try {
    await init({ module_or_path: data.wasm });
    tell({ result: await jobs[data.name](data.input, progress) });
  } catch (thrown) {
    if (!isProblem(thrown)) console.error(thrown);
    tell({ problem: isProblem(thrown) ? thrown : { message: 'job-failed' } });
  }
};
