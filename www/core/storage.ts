// Browser storage may be full or blocked. Nothing here throws, and each write says whether it worked.
import { effect, type Signal, signal } from '@preact/signals';

type Area = 'localStorage' | 'sessionStorage';

export function recall(area: Area, key: string): string | undefined {
  try {
    return globalThis[area].getItem(`leitai:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: string): boolean {
  try {
    globalThis[area].setItem(`leitai:${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(area: Area, key: string): void {
  try {
    globalThis[area].removeItem(`leitai:${key}`);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** For IndexedDB, which may throw at once or reject later. */
export async function orNothing<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

/** Calls `listener` when another tab has changed anything that is kept. */
export function watch(listener: (change: StorageEvent) => void): void {
  addEventListener('storage', listener);
}

/** A text that outlives the page, if storage allows. */
export function setting(key: string): Signal<string> {
  let stored = recall('localStorage', key) ?? '';
  const value = signal(stored);
  effect(() => {
    if (value.value !== stored) remember('localStorage', key, value.value);
    stored = value.value;
  });
  return value;
}
