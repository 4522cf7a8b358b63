// The steps that can be undone, or redone, each for one page or one document.
import { signal } from '@preact/signals';
import type { Params } from '../links/params.ts';
import { type FieldChange, fieldByField } from '../storage/changes.ts';
import type { Edit, Revert } from '../storage/documents.ts';
import type { Drafts } from './intents.ts';

export interface Step {
  /** The route, and the document if one is in view. */
  scope: string;
  /** The link to go back to. A document stays in view, and so has none. */
  params?: Params | undefined;
  /** The drafts to bring back. */
  drafts: Drafts;
  /** What takes back the changes to documents, in the order to call them. */
  reverts: Revert[];
  typing?: Typing | undefined;
}

/** A key in a box, and when it was pressed. The keys of one text are one step. */
interface Typing {
  field: string;
  at: number;
}

/** After a longer pause, the next key begins a new step. */
const PAUSE_MS = 3000;

/** Nothing unless the edit changes a text or a number, and at most the fields beside it. */
export function typingIn([only, ...others]: Edit): Typing | undefined {
  const [first, ...more] = only?.changes.flatMap(fieldByField) ?? [];
  const isTyped = ['string', 'number'].includes(typeof (first?.after ?? first?.before));
  const isBeside = ({ path }: FieldChange) => String(path.slice(0, -1)) === String(first?.path.slice(0, -1));
  if (!isTyped || others.length || !more.every(isBeside)) return undefined;
  return { field: [only?.kind.name, only?.id, first?.path].join(), at: Date.now() };
}

function continues({ scope, typing }: Step, last: Step): boolean {
  const isSameField = scope === last.scope && typing?.field === last.typing?.field;
  return isSameField && !!typing && !!last.typing && typing.at - last.typing.at < PAUSE_MS;
}

const MOST_STEPS = 200;
/** Characters of input. The latest step is kept whatever its size. */
const MOST_TEXT = 5_000_000;

export class StepStack {
  /** The latest first. */
  private readonly steps = signal<Step[]>([]);

  has(scope: string): boolean {
    return this.steps.value.some((step) => step.scope === scope);
  }

  push(step: Step): void {
    const [last, ...others] = this.steps.peek();
    const all =
      last && continues(step, last)
        ? [{ ...last, typing: step.typing, reverts: [...step.reverts, ...last.reverts] }, ...others]
        : [step, ...this.steps.peek()].slice(0, MOST_STEPS);
    let size = 0;
    const isTooOld = ({ params }: Step, i: number) => {
      // The moves of one game share its input.
      if (params?.in !== all[i - 1]?.params?.in) size += params?.in?.length ?? 0;
      return size > MOST_TEXT && params?.in !== step.params?.in;
    };
    const cut = all.findIndex(isTooOld);
    this.steps.value = cut < 0 ? all : all.slice(0, cut);
  }

  pop(scope: string): Step | undefined {
    const latest = this.steps.peek().find((step) => step.scope === scope);
    this.steps.value = this.steps.peek().filter((step) => step !== latest);
    return latest;
  }

  clear(scope: string): void {
    if (this.has(scope)) this.steps.value = this.steps.peek().filter((step) => step.scope !== scope);
  }
}
