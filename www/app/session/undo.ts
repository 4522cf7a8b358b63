// The steps that can be undone, or redone, each for one page or one document.
import { signal } from '@preact/signals';
import type { Params } from '../links/params.ts';
import type { Revert } from '../storage/documents.ts';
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
  /** The field that was typed in. The keys of one text are one step. */
  typedIn?: string | undefined;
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
    const continues = step.typedIn && step.typedIn === last?.typedIn && step.scope === last.scope;
    const all = continues
      ? [{ ...last, reverts: [...step.reverts, ...last.reverts] }, ...others]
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
