/** A controller that aborts with `outer`, or when it is told to. */
export function within(outer: AbortSignal): AbortController {
  const inner = new AbortController();
  if (outer.aborted) inner.abort();
  outer.addEventListener('abort', () => inner.abort(), { signal: inner.signal });
  return inner;
}
