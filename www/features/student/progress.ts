// How far students have got on this computer: the levels won, and their places in lessons.
// Each has a key of its own, so two tabs never write over each other's.
import { signal } from '@preact/signals';
import { fromQuery, type Params, toQuery } from '../../app/links/params.ts';
import { forget, recall, remember, storedKeys } from '../../core/storage.ts';

const prefixOf = (student: string): string => `got:${student}:`;

function storedEntries(): Record<string, string | undefined> {
  const keys = storedKeys('localStorage').filter((key) => key.startsWith('got:'));
  return Object.fromEntries(keys.map((key) => [key, recall('localStorage', key)]));
}

/** Each is a link's parameters, as a query. They last for the visit even if the browser stores nothing. */
const entries = signal(storedEntries());
globalThis.addEventListener?.('storage', () => (entries.value = storedEntries()));

function store(key: string, query: string | undefined): void {
  entries.value = { ...entries.peek(), [key]: query };
  if (query === undefined) forget('localStorage', key);
  else remember('localStorage', key, query);
}

/** One student's entries, each under the name of its level or lesson. */
export class StudentProgress {
  constructor(private readonly student: string) {}

  get names(): string[] {
    const prefix = prefixOf(this.student);
    const stored = Object.entries(entries.value).filter(
      ([key, query]) => key.startsWith(prefix) && query !== undefined,
    );
    return stored.map(([key]) => key.slice(prefix.length));
  }

  get(name: string): Params | undefined {
    const query = entries.value[prefixOf(this.student) + name];
    return query === undefined ? undefined : fromQuery(query);
  }

  set(name: string, params: Params | undefined): void {
    store(prefixOf(this.student) + name, params && toQuery(params));
  }

  clear(): void {
    for (const name of this.names) store(prefixOf(this.student) + name, undefined);
  }

  moveTo(other: StudentProgress): void {
    if (other.student === this.student) return;
    for (const name of this.names) other.set(name, this.get(name));
    this.clear();
  }
}
