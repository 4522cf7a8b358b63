// The levels won on this computer. Each has a key of its own, so two tabs never write over each other's.
import { signal } from '@preact/signals';
import type { Params } from '../../app/links/params.ts';
import { forget, recall, remember, storedKeys } from '../../core/storage.ts';

const prefixOf = (student: string): string => `won:${student}:`;

function storedWins(): Record<string, string | undefined> {
  const keys = storedKeys('localStorage').filter((key) => key.startsWith('won:'));
  return Object.fromEntries(keys.map((key) => [key, recall('localStorage', key)]));
}

/** Each win's attempt, as a query. They last for the visit even if the browser stores nothing. */
const wins = signal(storedWins());
globalThis.addEventListener?.('storage', () => (wins.value = storedWins()));

function store(key: string, query: string | undefined): void {
  wins.value = { ...wins.peek(), [key]: query };
  if (query === undefined) forget('localStorage', key);
  else remember('localStorage', key, query);
}

/** One student's wins, each under its level's name. */
export class Wins {
  constructor(private readonly student: string) {}

  get levels(): string[] {
    const prefix = prefixOf(this.student);
    const own = Object.entries(wins.value).filter(([key, query]) => key.startsWith(prefix) && query !== undefined);
    return own.map(([key]) => key.slice(prefix.length));
  }

  get(level: string): Params | undefined {
    const query = wins.value[prefixOf(this.student) + level];
    return query === undefined ? undefined : Object.fromEntries(new URLSearchParams(query));
  }

  set(level: string, attempt: Params): void {
    store(prefixOf(this.student) + level, String(new URLSearchParams(attempt as Record<string, string>)));
  }

  clear(): void {
    for (const level of this.levels) store(prefixOf(this.student) + level, undefined);
  }

  moveTo(other: Wins): void {
    if (other.student === this.student) return;
    for (const level of this.levels) other.set(level, this.get(level) ?? {});
    this.clear();
  }
}
