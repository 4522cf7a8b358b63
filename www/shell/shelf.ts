// Inputs too large for a link wait in IndexedDB, under a key made from their content.
import { delMany, get, set } from 'idb-keyval';
import { contentKey } from './core.ts';
import { notify } from './notices.ts';

/** Older inputs are dropped, so that a lab PC does not fill up. */
const KEPT = 20;
const INDEX = 'leitai:inputs';
const entry = (key: string) => `leitai:input:${key}`;

let last = { text: '', key: '' };
let writing = Promise.resolve();

async function write(key: string, text: string): Promise<void> {
  // The input goes first: until it is in, a reload would lose it.
  await set(entry(key), text);
  const keys = [key, ...((await get<string[]>(INDEX)) ?? []).filter((other) => other !== key)];
  await delMany(keys.slice(KEPT).map(entry));
  await set(INDEX, keys.slice(0, KEPT));
}

export function shelve(text: string): string {
  if (text !== last.text) {
    const key = contentKey(new TextEncoder().encode(text));
    last = { text, key };
    writing = writing.then(() => write(key, text)).catch(() => notify({ message: 'not-stored' }));
  }
  return last.key;
}

export async function unshelve(key: string): Promise<string | undefined> {
  if (key === last.key) return last.text;
  try {
    await writing;
    const text = await get<string>(entry(key));
    if (text) last = { text, key };
    return text;
  } catch {
    return undefined;
  }
}
