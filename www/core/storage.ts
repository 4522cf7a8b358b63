// Browser storage may be full or blocked. Nothing here throws, and each write says whether it worked.
import { effect, type Signal, signal } from '@preact/signals';
import { isStudentsPackage } from './embedded.ts';

/** Chromium shares storage among all local files, and a students' package must not see the teacher's. */
export const NAMESPACE = isStudentsPackage ? 'leitai-students' : 'leitai';

type Area = 'localStorage' | 'sessionStorage';

export function recall(area: Area, key: string): string | undefined {
  try {
    return globalThis[area].getItem(`${NAMESPACE}:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: string): boolean {
  try {
    globalThis[area].setItem(`${NAMESPACE}:${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(area: Area, key: string): void {
  try {
    globalThis[area].removeItem(`${NAMESPACE}:${key}`);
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

export function storedKeys(area: Area): string[] {
  try {
    const ours = Object.keys(globalThis[area]).filter((key) => key.startsWith(`${NAMESPACE}:`));
    return ours.map((key) => key.slice(NAMESPACE.length + 1));
  } catch {
    return [];
  }
}

/** A text that outlives the page, if storage allows. */
export function setting(key: string, area: Area = 'localStorage'): Signal<string> {
  let stored = recall(area, key) ?? '';
  const value = signal(stored);
  effect(() => {
    if (value.value !== stored) remember(area, key, value.value);
    stored = value.value;
  });
  return value;
}
