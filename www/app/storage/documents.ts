// The one store of all that a person makes. It answers from memory at once, and writes to IndexedDB behind.
// A tab writes only the fields that it changed, onto whatever is stored by then, so two tabs cannot undo each other.
import { batch, type Signal, signal } from '@preact/signals';
import { createStore, entries, getMany, promisifyRequest, type UseStore } from 'idb-keyval';
import { refuse } from '../../core/errors.ts';
import { forget, NAMESPACE, orNothing, recall, remember } from '../../core/storage.ts';
import { changesBetween, type FieldChange, fits, reversed, withChanges } from './changes.ts';

/** A document of a later version is neither shown nor written over. */
const DOCUMENTS_VERSION = 1;

export interface Kind<T> {
  name: string;
  /** Such a document is read when it is first asked for. The others are read at the start. */
  isLarge?: true;
  /** What a document of this kind holds before it is first changed, if it need not be created. */
  empty?: T;
}

export interface Stored {
  version: number;
  kind: Kind<unknown>;
  id: string;
  savedAt: number;
  content: unknown;
}

/** Changes to one or more documents, which are made and undone together. */
export type Edit = { kind: Kind<unknown>; id: string; changes: FieldChange[] }[];

/** Takes something back, and returns the way to take that back in turn. Throws if it no longer can. */
export type Revert = () => Revert;

interface Held {
  kind: Kind<unknown>;
  id: string;
  content: Signal<unknown>;
  /** What was stored when this tab last looked. */
  stored: unknown;
  savedAt?: number | undefined;
  isRead: Signal<boolean>;
  reading?: Promise<unknown>;
}

/** Small documents sort before all large ones, so that one range reads them. */
const keyOf = ({ name, isLarge }: Kind<unknown>, id: string): string => `${isLarge ? '~' : ''}${name}/${id}`;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join('');

export class Documents {
  /** The browser refused the last write, so some work is only in this tab. */
  readonly isUnsaved = signal(false);
  private readonly held = new Map<string, Held>();
  /** Rises when a document is first held. */
  private readonly arrivals = signal(0);
  private database: UseStore = () => Promise.reject(new Error('not open'));
  private otherTabs: BroadcastChannel | undefined;
  private asking: Promise<unknown> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** What the write that is under way holds. */
  private writing: { held: Held; content: unknown }[] = [];

  /** Resolves once the small documents have been read, or could not be. */
  open(): Promise<unknown> {
    this.otherTabs = new BroadcastChannel(NAMESPACE);
    this.otherTabs.onmessage = ({ data }: MessageEvent<Edit>) => this.reread(data);
    addEventListener('pagehide', () => this.keepUnsaved());
    const reading = this.inTurn(async () => {
      this.database = createStore(NAMESPACE, 'documents');
      const small = (store: IDBObjectStore) => promisifyRequest<Stored[]>(store.getAll(IDBKeyRange.upperBound('~')));
      const all = await this.database('readonly', small);
      batch(() => {
        for (const stored of all) this.takeIn(this.hold(stored.kind, stored.id), stored);
      });
    });
    return reading.then(() => this.recoverUnsaved());
  }

  get<T>(kind: Kind<T> & { empty: T }, id: string): T;
  get<T>(kind: Kind<T>, id: string): T | undefined;
  get<T>(kind: Kind<T>, id: string): T | undefined {
    return (this.hold(kind, id).content.value as T | undefined) ?? kind.empty;
  }

  /** Every document of a small kind, with its id. */
  all<T>(kind: Kind<T>): [string, T][] {
    void this.arrivals.value;
    const held = [...this.held.values()].filter((other) => other.kind.name === kind.name);
    return held.flatMap(({ id, content }) => (content.value ? [[id, content.value as T] as [string, T]] : []));
  }

  /** Whether `get` yet gives what is stored. Asking starts the reading. */
  isRead(kind: Kind<unknown>, id: string): boolean {
    void this.read(kind, id);
    return this.hold(kind, id).isRead.value;
  }

  read(kind: Kind<unknown>, id: string): Promise<unknown> {
    const held = this.hold(kind, id);
    held.reading ??= this.reread([held]).then(() => (held.isRead.value = true));
    return held.reading;
  }

  /** Describes a change without making it. To give nothing erases the document. */
  edit<T>(kind: Kind<T> & { empty: T }, id: string, change: (content: T) => T | undefined): Edit;
  edit<T>(kind: Kind<T>, id: string, change: (content: T | undefined) => T | undefined): Edit;
  edit<T>(kind: Kind<T>, id: string, change: (content: T) => T | undefined): Edit {
    const before = this.get(kind, id) as T;
    const changes = changesBetween(before, change(before));
    return changes.length ? [{ kind, id, changes }] : [];
  }

  apply(edit: Edit): Revert {
    batch(() => {
      for (const { kind, id, changes } of edit)
        this.hold(kind, id).content.value = withChanges(this.get(kind, id), changes);
    });
    void this.save();
    const opposite = edit.map((part) => ({ ...part, changes: part.changes.map(reversed) })).reverse();
    return () => (this.fits(opposite) ? this.apply(opposite) : refuse('undo-overtaken'));
  }

  /** Resolves to whether everything is now stored. */
  async save(): Promise<boolean> {
    const isSaved = !!(await this.inTurn(() => this.write()));
    this.isUnsaved.value = !isSaved;
    return isSaved;
  }

  /** Every document, large ones and unsaved work too. Rejects if what is stored cannot be read. */
  async everything(): Promise<Stored[]> {
    await this.save();
    const all = new Map(await entries<string, Stored>(this.database).catch((thrown) => this.unlessUnused(thrown)));
    for (const held of this.unsaved()) all.set(keyOf(held.kind, held.id), recordOf(held, held.content.peek()));
    return [...all.values()].filter(({ content }) => content);
  }

  /** For good: there is no way back. Rejects if the browser refuses. */
  async erase(all: Pick<Stored, 'kind' | 'id'>[]): Promise<void> {
    await Promise.all(all.map(({ kind, id }) => this.read(kind, id)));
    this.apply(all.flatMap(({ kind, id }) => this.edit(kind, id, () => undefined)));
    if (!(await this.save())) throw new Error('The documents could not be erased.');
  }

  /** Asks the browser not to clear its storage when space runs short. Firefox puts the question to the user. */
  askToKeep(): void {
    this.asking ??= orNothing(() => navigator.storage.persist());
  }

  /** A browser that has never let anything be stored has nothing to read. */
  private unlessUnused(thrown: unknown): never[] {
    if ([...this.held.values()].some(({ stored }) => stored)) throw thrown;
    return [];
  }

  private fits(edit: Edit): boolean {
    return edit.every(({ kind, id, changes }) => changes.every((change) => fits(this.get(kind, id), change)));
  }

  private hold(kind: Kind<unknown>, id: string): Held {
    const key = keyOf(kind, id);
    if (!this.held.has(key)) {
      this.held.set(key, { kind, id, content: signal(undefined), stored: undefined, isRead: signal(false) });
      // This may be inside a render, where no signal can change.
      queueMicrotask(() => this.arrivals.value++);
    }
    return this.held.get(key) as Held;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T | undefined> {
    const result = this.queue.then(() => orNothing(work));
    this.queue = result;
    return result;
  }

  private unsaved(): Held[] {
    return [...this.held.values()].filter(({ content, stored }) => content.peek() !== stored);
  }

  /** Moves on to what is stored, and keeps what this tab has changed `since`. */
  private takeIn(held: Held, record: Stored | undefined, since = held.stored): void {
    if (record && record.version !== DOCUMENTS_VERSION) return;
    held.savedAt = record?.savedAt;
    const mine = changesOf(held, since, held.content.peek());
    held.stored = withChanges(since, changesBetween(since, record?.content));
    held.content.value = mine.length ? withChanges(held.stored ?? held.kind.empty, mine) : held.stored;
  }

  private reread(documents: Pick<Held, 'kind' | 'id'>[]): Promise<unknown> {
    const wanted = documents.filter(({ kind, id }) => !kind.isLarge || this.held.has(keyOf(kind, id)));
    return this.inTurn(async () => {
      const keys = wanted.map(({ kind, id }) => keyOf(kind, id));
      const records = await getMany<Stored>(keys, this.database);
      batch(() => {
        for (const [index, { kind, id }] of wanted.entries()) this.takeIn(this.hold(kind, id), records[index]);
      });
    });
  }

  private async write(): Promise<true> {
    const writes = this.unsaved().map((held) => ({ held, content: held.content.peek() }));
    if (!writes.length) return true;
    this.writing = writes;
    const records = await this.database('readwrite', async (store) => {
      const merging = Promise.all(writes.map(({ held, content }) => mergeInto(store, held, content)));
      return (await Promise.all([merging, promisifyRequest(store.transaction)]))[0];
    });
    this.writing = [];
    batch(() => {
      for (const [index, { held, content }] of writes.entries()) this.takeIn(held, records[index], content);
    });
    this.otherTabs?.postMessage(writes.map(({ held: { kind, id } }) => ({ kind, id })));
    return true;
  }

  /** IndexedDB cannot finish a write while the page closes. This storage is small, but immediate. */
  private keepUnsaved(): void {
    // A write that is under way may land or not, so the way on from each state is kept.
    const starts = [...this.unsaved().map((held) => ({ held, content: held.stored })), ...this.writing];
    const edit = starts.map(({ held, content }) => ({
      kind: held.kind,
      id: held.id,
      changes: changesOf(held, content, held.content.peek()),
      leftAt: Date.now(),
    }));
    if (edit.length) remember('localStorage', 'unsaved-work', JSON.stringify([...unsavedWork(), ...edit]));
  }

  private async recoverUnsaved(): Promise<void> {
    const edit = unsavedWork();
    forget('localStorage', 'unsaved-work');
    for (const { kind, id, changes, leftAt } of edit) {
      await this.read(kind, id);
      // Another tab may have gone on since, and what it wrote is then the later.
      const isOvertaken = (this.hold(kind, id).savedAt ?? 0) > leftAt;
      this.apply([{ kind, id, changes: changes.filter((change) => !isOvertaken || fits(this.get(kind, id), change)) }]);
    }
  }
}

const unsavedWork = (): (Edit[number] & { leftAt: number })[] =>
  JSON.parse(recall('localStorage', 'unsaved-work') ?? '[]');

const recordOf = ({ kind, id }: Held, content: unknown): Stored => ({
  version: DOCUMENTS_VERSION,
  kind,
  id,
  savedAt: Date.now(),
  content,
});

function changesOf({ kind }: Held, before: unknown, after: unknown): FieldChange[] {
  return before === after ? [] : changesBetween(before ?? kind.empty, after);
}

async function mergeInto(store: IDBObjectStore, held: Held, content: unknown): Promise<Stored | undefined> {
  const key = keyOf(held.kind, held.id);
  const old = await promisifyRequest<Stored | undefined>(store.get(key));
  if (old && old.version !== DOCUMENTS_VERSION) throw new Error(`A later Leitai has stored ${key}.`);
  const merged = withChanges(old?.content ?? held.kind.empty, changesOf(held, held.stored, content));
  const record = merged === undefined ? undefined : recordOf(held, merged);
  if (record) store.put(record, key);
  else store.delete(key);
  return record;
}

export const documents = new Documents();
