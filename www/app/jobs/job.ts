import type { InputError } from '../../core/errors.ts';

/** Long work. www/worker.ts finds every job that a `jobs.ts` of a game or a page exports. */
export interface Job<Input, Result> {
  name: string;
  run(input: Input, progress: (share: number) => void): Result | Promise<Result>;
}

export function job<Input, Result>(name: string, run: Job<Input, Result>['run']): Job<Input, Result> {
  return { name, run };
}

export interface WorkerRequest {
  wasm: Uint8Array;
  name: string;
  input: unknown;
}

export type WorkerReport = { progress: number | undefined } | { result: unknown } | { error: InputError };
