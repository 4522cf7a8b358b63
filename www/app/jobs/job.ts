import type { InputError } from '../../core/errors.ts';
import type { Bytes } from '../../core/gunzip.ts';
import type { WasmName } from '../../core/wasm.ts';

/** Long work. www/worker.ts finds every job that a `jobs.ts` of a game or a page exports. */
export interface Job<Input, Result> {
  name: string;
  /** The modules that it calls. */
  wasm: WasmName[];
  run(input: Input, progress: (share: number) => void): Result | Promise<Result>;
}

export function job<Input, Result>(
  name: string,
  run: Job<Input, Result>['run'],
  wasm: WasmName[] = ['core'],
): Job<Input, Result> {
  return { name, wasm, run };
}

export interface WorkerRequest {
  wasm: (readonly [WasmName, Bytes])[];
  name: string;
  input: unknown;
}

export type WorkerReport = { progress: number | undefined } | { result: unknown } | { error: InputError };
