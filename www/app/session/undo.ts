// What each page had before its edits.
import { signal } from '@preact/signals';
import type { Params } from '../links/params.ts';
import type { Drafts } from './intents.ts';

export interface Earlier {
  route: string;
  params: Params;
  /** The drafts that the edit replaced. */
  drafts: Drafts;
  revert?: ((state: unknown) => unknown) | undefined;
}

const MOST_EDITS = 200;
/** Characters of input. The latest edit is kept whatever its size. */
const MOST_TEXT = 5_000_000;

export class UndoStack {
  /** The latest first. */
  private readonly edits = signal<Earlier[]>([]);

  has(route: string): boolean {
    return this.edits.value.some((edit) => edit.route === route);
  }

  push(earlier: Earlier): void {
    const all = [earlier, ...this.edits.peek()].slice(0, MOST_EDITS);
    let size = 0;
    const isTooOld = ({ params }: Earlier, i: number) => {
      // The moves of one game share its input.
      if (params.in !== all[i - 1]?.params.in) size += params.in?.length ?? 0;
      return size > MOST_TEXT && params.in !== earlier.params.in;
    };
    const cut = all.findIndex(isTooOld);
    this.edits.value = cut < 0 ? all : all.slice(0, cut);
  }

  pop(route: string): Earlier | undefined {
    const latest = this.edits.peek().find((edit) => edit.route === route);
    this.edits.value = this.edits.peek().filter((edit) => edit !== latest);
    return latest;
  }
}
