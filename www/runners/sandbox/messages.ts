// What passes between the page and a sandboxed worker.

/** What a worker can be asked to do. */
export type Calls = Record<string, (argument: never) => unknown>;

export type FromWorker = 'ready' | { reply: unknown } | { error: string };
