// Dropped files, while they are being read.
import { useLayoutEffect } from 'preact/hooks';
import { JobStatus, useResult } from '../../../app/jobs/useJob.tsx';
import { gameAndRules } from '../state/assignment.ts';
import { gather } from '../state/jobs.ts';
import type { ClassProps } from './marking.ts';

export function Arrival({ state, drafts, send, marking }: ClassProps) {
  const { store, arriving } = state;
  const held = store.files.value;
  const typed = drafts.in?.error ? undefined : drafts.in?.text;
  // An input that was typed but not yet put to use is surely the one that is meant.
  useLayoutEffect(() => {
    if (arriving && typed !== undefined) send({ type: 'text', name: 'in', text: typed });
  }, [arriving]);
  const options = { ...gameAndRules(state), roster: marking.roster.length ? store.record.roster : '', strict: false };
  const run = useResult(
    gather,
    arriving && held && { dropped: arriving, held, options },
    [arriving, !held],
    (received) => send({ type: 'received', received }),
  );
  const { status, error } = run.state.value;
  useLayoutEffect(() => {
    if (status !== 'stopped') return;
    send({ type: 'drop' });
    if (error) send({ type: 'notice', notice: { content: error } });
  }, [status]);
  return <JobStatus run={run} />;
}
