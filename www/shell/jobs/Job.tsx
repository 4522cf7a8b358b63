// Long work, in a worker: it shows its progress, and ending the worker cancels it.
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Jobs, Report } from '../../worker.ts';
import JobWorker from '../../worker.ts?worker&inline';
import type { Problem } from '../core/errors.ts';
import { payload } from '../core/payload.ts';
import { t } from '../i18n/language.ts';
import { Alert, Button } from '../ui/controls.tsx';

type Input<N extends keyof Jobs> = Parameters<Jobs[N]>[0];
type Result<N extends keyof Jobs> = Awaited<ReturnType<Jobs[N]>>;

interface State<R> {
  status: 'idle' | 'running' | 'done' | 'stopped';
  progress?: number;
  result?: R;
  problem?: Problem;
}

export interface Job<N extends keyof Jobs> extends State<Result<N>> {
  start(input: Input<N>): void;
  cancel(): void;
  retry(): void;
  clear(): void;
}

/** A job that is started by hand. It ends with the component. */
export function useJob<N extends keyof Jobs>(name: N, onDone?: (result: Result<N>) => void): Job<N> {
  const state = useSignal<State<Result<N>>>({ status: 'idle' });
  const controls = useMemo(() => {
    let worker: Worker | undefined;
    let last: Input<N>;
    const end = (next: State<Result<N>>) => {
      if (worker) worker.onmessage = null;
      worker?.terminate();
      state.value = next;
    };
    const start = (input: Input<N>) => {
      end({ status: 'running' });
      last = input;
      worker = new JobWorker();
      worker.onerror = () => end({ status: 'stopped', problem: { message: 'job-failed' } });
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ('progress' in data) state.value = { status: 'running', ...data };
        else if ('problem' in data) end({ status: 'stopped', ...data });
        else {
          end({ status: 'done', result: data.result as Result<N> });
          onDone?.(data.result as Result<N>);
        }
      };
      const started = worker;
      void payload.then(({ wasm }) => started.postMessage({ wasm, name, input }));
    };
    return {
      start,
      cancel: () => end({ status: 'stopped' }),
      retry: () => start(last),
      clear: () => end({ status: 'idle' }),
    };
  }, []);
  useEffect(() => controls.clear, []);
  return { ...state.value, ...controls };
}

/** A job that starts again whenever one of `dependencies` changes. Without an input it rests. */
export function useResult<N extends keyof Jobs>(name: N, input: Input<N> | undefined, dependencies: unknown[]): Job<N> {
  const job = useJob(name);
  const asked = useMemo(() => ({ started: false }), dependencies);
  useEffect(() => {
    asked.started = true;
    if (input === undefined) job.clear();
    else job.start(input);
  }, [asked]);
  // Until then, the result belongs to an earlier input.
  return asked.started ? job : { ...job, result: undefined, problem: undefined };
}

export function JobStatus({
  job,
}: {
  job: Pick<Job<keyof Jobs>, 'status' | 'progress' | 'problem' | 'cancel' | 'retry'>;
}) {
  if (job.problem) return <Alert problem={job.problem} />;
  if (job.status === 'stopped') return <Button label={t('job-again')} onClick={job.retry} />;
  if (job.status !== 'running') return null;
  return (
    <div class="row job">
      {job.progress === undefined ? (
        <progress aria-label={t('job-working')} />
      ) : (
        <progress aria-label={t('job-working')} value={job.progress} />
      )}
      <Button label={t('job-cancel')} onClick={job.cancel} />
    </div>
  );
}
