// Inputs too large for a link wait in IndexedDB, under a key made from their content.
import { delMany, get, set } from 'idb-keyval';
import { contentKey } from '../core/core.ts';
import { refuse } from '../core/errors.ts';
import { notify } from '../session/notices.ts';
import type { Params } from '../url/link.ts';
import { recall, remember } from './storage.ts';

/** A longer input goes to the shelf rather than into the address. */
const LINKABLE = 100_000;
/** Older inputs are dropped, so that a lab PC does not fill up. */
const KEPT = 20;
const INDEX = 'leitai:inputs';
const entry = (key: string) => `leitai:input:${key}`;

let last = { text: '', key: '' };
let writing = Promise.resolve();
/** The latest input, until IndexedDB has it. */
let unsaved: typeof last | undefined;

// IndexedDB needs a moment that a reload does not give it. The session's storage is small, but immediate.
addEventListener('pagehide', () =>
  remember('sessionStorage', 'unsaved', unsaved ? `${unsaved.key} ${unsaved.text}` : ''),
);

async function write(key: string, text: string): Promise<void> {
  await set(entry(key), text);
  if (unsaved?.key === key) unsaved = undefined;
  const keys = [key, ...((await get<string[]>(INDEX)) ?? []).filter((other) => other !== key)];
  await delMany(keys.slice(KEPT).map(entry));
  await set(INDEX, keys.slice(0, KEPT));
}

function shelve(text: string): string {
  if (text !== last.text) {
    const key = contentKey(new TextEncoder().encode(text));
    unsaved = last = { text, key };
    writing = writing.then(() => write(key, text)).catch(() => notify({ message: 'not-stored' }));
  }
  return last.key;
}

async function unshelve(key: string): Promise<string | undefined> {
  const rescued = recall('sessionStorage', 'unsaved');
  if (rescued?.startsWith(`${key} `)) shelve(rescued.slice(key.length + 1));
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

export function fitsLink(params: Params): boolean {
  return (params.in?.length ?? 0) <= LINKABLE;
}

/** The parameters as an address holds them. */
export function shelved(params: Params): Params {
  return fitsLink(params) ? params : { ...params, in: undefined, stored: shelve(params.in ?? '') };
}

/** Throws a problem if the input is not on this browser's shelf. */
export async function unshelved({ stored, ...params }: Params): Promise<Params> {
  return stored === undefined ? params : { ...params, in: (await unshelve(stored)) ?? refuse('link-not-stored') };
}
