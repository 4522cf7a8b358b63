// The collector cannot see how much wasm memory a board holds, and that memory never shrinks.

interface Freeable {
  free(): void;
}

/** The game on screen, and the one that is about to replace it. */
const KEPT = 2;
/** The handles whose objects exist, the last used first. */
const alive: Handle<Freeable>[] = [];

/**
 * An object of the core that is made again if it has been freed. Only the last few in use are kept,
 * so nobody has to free one, and a stale one is never a dangling pointer.
 */
export class Handle<T extends Freeable> {
  private object: T | undefined;

  constructor(private readonly make: () => T) {}

  /** Do not keep the result, since the object may be freed. */
  get core(): T {
    this.object ??= this.make();
    if (alive[0] !== this) {
      const order = [this, ...alive.filter((other) => other !== this)];
      for (const unused of order.splice(KEPT)) {
        unused.object?.free();
        unused.object = undefined;
      }
      alive.splice(0, alive.length, ...order);
    }
    return this.object;
  }
}

/** Remembers the result for the last key, so that drawing a frame again costs nothing. */
export function rememberLast<K, R>(work: (key: K) => R): (key: K) => R {
  let last: { key: K; result: R } | undefined;
  return (key) => {
    if (!last || last.key !== key) last = { key, result: work(key) };
    return last.result;
  };
}
