// Runs one long job, and is ended when the job is done or cancelled.

import type { Job, WorkerReport, WorkerRequest } from './app/jobs/job.ts';
import { isInputError } from './core/errors.ts';
import init from './generated/core/leitai.js';

const modules = import.meta.glob<Record<string, Job<unknown, unknown>>>('./{games,pages}/**/jobs.ts', { eager: true });
const jobs = Object.values(modules).flatMap((module) => Object.values(module));

const tell = (report: WorkerReport): void => postMessage(report);

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => {
  let told = 0;
  const progress = (share: number) => {
    if (share - told < 0.01) return;
    told = share;
    tell({ progress: share });
  };
  // The first word says that the browser let the worker start.
  tell({ progress: undefined });
  try {
    await init({ module_or_path: data.wasm });
    tell({ result: await jobs.find(({ name }) => name === data.name)?.run(data.input, progress) });
  } catch (thrown) {
    if (!isInputError(thrown)) console.error(thrown);
    tell({ error: isInputError(thrown) ? thrown : { message: 'job-failed' } });
  }
};
