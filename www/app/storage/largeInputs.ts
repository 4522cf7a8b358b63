// Inputs too large for a link are kept in IndexedDB, under a key made from their content.
import { delMany, get, set, update } from 'idb-keyval';
import { contentKey } from '../../core/core.ts';
import { type InputError, refuse } from '../../core/errors.ts';
import { recall, remember } from '../../core/storage.ts';
import type { Params } from '../links/params.ts';

/** The longest input that an address holds itself. */
const LINKABLE = 100_000;
/** Older inputs are dropped, so that a lab PC does not fill up. */
const KEPT = 20;
const INDEX = 'leitai:inputs';
const entry = (key: string): string => `leitai:input:${key}`;

/** How long IndexedDB may keep an input off the screen. */
const patienceMs = (text: string): number => 2000 + text.length / 20_000;

export function fitsLink(params: Params): boolean {
  return (params.in?.length ?? 0) <= LINKABLE;
}

async function write(key: string, text: string): Promise<void> {
  await set(entry(key), text);
  let dropped: string[] = [];
  // In one transaction, since another tab may be storing too.
  await update<string[]>(INDEX, (earlier = []) => {
    const keys = [key, ...earlier.filter((other) => other !== key)];
    dropped = keys.splice(KEPT);
    return keys;
  });
  await delMany(dropped.map(entry));
}

export class LargeInputs {
  private last = { text: '', key: '', isSaved: true };
  private writing = Promise.resolve(true);

  constructor() {
    // If IndexedDB is slow or blocked, the tab's own storage is small, but immediate.
    addEventListener('pagehide', () => {
      const { text, key, isSaved } = this.last;
      remember('sessionStorage', 'unsaved', isSaved ? '' : `${key} ${text}`);
    });
  }

  /** Nothing if there is nothing new to store. Otherwise resolves when it is stored, or has taken too long. */
  store(params: Params): Promise<InputError | undefined> | undefined {
    const text = params.in ?? '';
    if (fitsLink(params) || text === this.last.text) return undefined;
    const input = { text, key: contentKey(new TextEncoder().encode(text)), isSaved: false };
    this.last = input;
    this.writing = this.writing
      .then(() => write(input.key, text))
      .then(
        () => (input.isSaved = true),
        () => false,
      );
    const tooLate = new Promise<boolean>((done) => setTimeout(done, patienceMs(text), false));
    return Promise.race([this.writing, tooLate]).then((saved) => (saved ? undefined : { message: 'not-stored' }));
  }

  /** The parameters as an address holds them. */
  forAddress(params: Params): Params {
    if (fitsLink(params)) return params;
    void this.store(params);
    return { ...params, in: undefined, stored: this.last.key };
  }

  /** Throws if the address names an input that this browser does not have. */
  async fromAddress({ stored, ...params }: Params): Promise<Params> {
    return stored === undefined ? params : { ...params, in: (await this.read(stored)) ?? refuse('link-not-stored') };
  }

  private async read(key: string): Promise<string | undefined> {
    const rescued = recall('sessionStorage', 'unsaved');
    if (rescued?.startsWith(`${key} `)) void this.store({ in: rescued.slice(key.length + 1) });
    if (key === this.last.key) return this.last.text;
    try {
      await this.writing;
      const text = await get<string>(entry(key));
      if (text) this.last = { text, key, isSaved: true };
      return text;
    } catch {
      return undefined;
    }
  }
}
