// What passes between the page and a sandboxed worker.
import type { End } from '../../core/core.ts';

/** What a worker can be asked to do. */
export type Calls = Record<string, (argument: never) => unknown>;

export type Stream = 'printed' | 'stderr';

/** Sent during a run, since one that never ends cannot reply. */
export type Note =
  { kind: 'output'; stream: Stream; bytes: Uint8Array } | { kind: 'time'; ms: number } | { kind: 'stop'; end: End };

export type FromWorker = 'ready' | { note: Note } | { reply: unknown } | { error: string };
