// Long work, in a worker: it shows its progress, and ending the worker cancels it.
import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { asInputError, type InputError } from '../../core/errors.ts';
import { startWasm, wasmBytes } from '../../core/wasm.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import type { Job, WorkerReport, WorkerRequest } from './job.ts';

interface State<Result> {
  status: 'idle' | 'running' | 'done' | 'stopped' | 'blocked';
  progress?: number | undefined;
  result?: Result;
  error?: InputError;
}

export class JobRun<Input, Result> {
  /** Set by main.tsx, because the worker holds the jobs of the games and the pages. */
  static newWorker: () => Worker;
  readonly state = signal<State<Result>>({ status: 'idle' });
  private worker: Worker | undefined;
  private last: { input: Input } | undefined;

  constructor(
    private readonly job: Job<Input, Result>,
    private readonly onDone?: (result: Result) => void,
  ) {}

  get result(): Result | undefined {
    return this.state.value.result;
  }

  start(input: Input): void {
    this.end({ status: 'running' });
    this.last = { input };
    let worker: Worker;
    try {
      worker = JobRun.newWorker();
    } catch {
      this.end({ status: 'blocked' });
      return;
    }
    this.worker = worker;
    worker.onerror = () => this.end({ status: 'blocked' });
    worker.onmessage = ({ data }: MessageEvent<WorkerReport>) => {
      worker.onerror = () => this.end({ status: 'stopped', error: { message: 'job-failed' } });
      if ('progress' in data) this.state.value = { status: 'running', ...data };
      else if ('error' in data) this.end({ status: 'stopped', ...data });
      else this.finish(data.result as Result);
    };
    const unpacking = this.job.wasm.map(async (name) => [name, await wasmBytes(name)] as const);
    void Promise.all(unpacking).then((wasm) =>
      worker.postMessage({ wasm, name: this.job.name, input } satisfies WorkerRequest),
    );
  }

  retry(): void {
    if (this.last) this.start(this.last.input);
  }

  /** For a browser that allows no worker. The page stands still until it is done. */
  async runHere(): Promise<void> {
    try {
      for (const name of this.job.wasm) await startWasm(name);
      if (this.last) this.finish(await this.job.run(this.last.input, () => {}));
    } catch (thrown) {
      this.end({ status: 'stopped', error: asInputError(thrown) });
    }
  }

  cancel(): void {
    this.end({ status: 'stopped' });
  }

  private finish(result: Result): void {
    this.end({ status: 'done', result });
    this.onDone?.(result);
  }

  private end(state: State<Result>): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.state.value = state;
  }
}

/** A job that is started by hand. It ends, and its result is forgotten, when one of `dependencies` changes. */
export function useJob<Input, Result>(
  job: Job<Input, Result>,
  dependencies: unknown[],
  onDone?: (result: Result) => void,
): JobRun<Input, Result> {
  const run = useMemo(() => new JobRun(job, onDone), dependencies);
  useEffect(() => () => run.cancel(), [run]);
  return run;
}

/** A job that starts by itself, and again whenever one of `dependencies` changes. It does not run without an input. */
export function useResult<Input, Result>(
  job: Job<Input, Result>,
  input: Input | undefined,
  dependencies: unknown[],
  onDone?: (result: Result) => void,
): JobRun<Input, Result> {
  const run = useJob(job, dependencies, onDone);
  useEffect(() => {
    if (input !== undefined) run.start(input);
  }, [run]);
  return run;
}

export function JobStatus<Input, Result>({ run }: { run: JobRun<Input, Result> }) {
  const { status, progress, error } = run.state.value;
  if (error) return <Alert error={error} />;
  if (status === 'stopped') return <Button label={t('job-again')} onClick={() => run.retry()} />;
  if (status === 'blocked') {
    return (
      <div class="stack">
        <Alert error={{ message: 'job-blocked' }} />
        <Button label={t('job-here')} onClick={() => run.runHere()} />
      </div>
    );
  }
  if (status !== 'running') return null;
  return (
    <div class="row job">
      {progress === undefined ? (
        <progress aria-label={t('job-working')} />
      ) : (
        <progress aria-label={t('job-working')} value={progress} />
      )}
      <Button label={t('job-cancel')} onClick={() => run.cancel()} />
    </div>
  );
}
