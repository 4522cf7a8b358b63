// What the homework page holds. Hand-ins and the class list stay in memory: they never reach the
// address or the storage of a shared PC.
import { signal } from '@preact/signals';
import { Desk, type Note, sample } from '../../shell/core/core.ts';
import type { Dropped } from '../../shell/game/game.ts';
import type { Params } from '../../shell/url/link.ts';
import type { HandIn } from './hand-in.ts';
import type { Task } from './jobs.ts';

export const handIns = signal<HandIn[]>([]);
export const roster = signal('');
/** Files that have been dropped but not yet read. */
export const arriving = signal<Dropped[] | undefined>(undefined);

export function taskOf({ game = 'duel', rules = '' }: Params): Task {
  return { game, rules };
}

export function inputOf(params: Params): string {
  return params.in ?? sample(taskOf(params).game);
}

export function atDesk<T>({ game, rules }: Task, work: (desk: Desk) => T): T {
  const desk = new Desk(game, rules);
  try {
    return work(desk);
  } finally {
    desk.free();
  }
}

let checked: { key: string[]; notes: Note[] } | undefined;

/** How the input was read; throws a problem if it is bad. It is not read again for each key typed elsewhere. */
export function inputNotes(params: Params): Note[] {
  const task = taskOf(params);
  // Under a variant the sample may not be valid, which is no fault of a link that has no input.
  const key = [task.game, task.rules, params.in ?? ''];
  if (!checked?.key.every((part, i) => part === key[i])) {
    checked = { key, notes: atDesk(task, (desk) => (params.in === undefined ? [] : desk.notes(params.in))) };
  }
  return checked.notes;
}
