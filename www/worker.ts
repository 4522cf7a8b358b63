// Runs one long job, and is ended when the job is done or cancelled.

import type { Job, WorkerReport, WorkerRequest } from './app/jobs/job.ts';
import { isInputError } from './core/errors.ts';
import { startWasm } from './core/wasm.ts';

const modules = import.meta.glob<Record<string, Job<unknown, unknown>>>('./{games,pages}/**/jobs.ts', { eager: true });
const jobs = Object.values(modules).flatMap((module) => Object.values(module));

const report = (message: WorkerReport): void => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => {
  let reported = 0;
  const progress = (share: number) => {
    if (share - reported < 0.01) return;
    reported = share;
    report({ progress: share });
  };
  // The first report shows that the browser let the worker start.
  report({ progress: undefined });
  try {
    for (const [name, bytes] of data.wasm) await startWasm(name, bytes);
    report({ result: await jobs.find(({ name }) => name === data.name)?.run(data.input, progress) });
  } catch (thrown) {
    if (!isInputError(thrown)) console.error(thrown);
    report({ error: isInputError(thrown) ? thrown : { message: 'job-failed' } });
  }
};
