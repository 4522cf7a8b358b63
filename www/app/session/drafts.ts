// Text that has been typed but not run. It stays until it is run, or until something that can be undone replaces it.
import { signal } from '@preact/signals';
import type { Draft } from '../../ui/Field.tsx';
import type { Drafts } from './intents.ts';

/** A text box slows the whole page down beyond this. */
export const EDITABLE = 200_000;

const NONE: Drafts = {};

export class DraftStore {
  readonly byRoute = signal<Record<string, Drafts>>({});

  of(route: string): Drafts {
    return this.byRoute.value[route] ?? NONE;
  }

  set(route: string, drafts: Drafts): void {
    this.byRoute.value = { ...this.byRoute.peek(), [route]: { ...this.of(route), ...drafts } };
  }

  /** A refused file never takes the place of what was being typed, and nor does a text too long for a box. */
  refuse(route: string, name: string, { text, error }: Draft): void {
    const typed = this.of(route)[name]?.text;
    const fits = text !== undefined && text.length <= EDITABLE;
    this.set(route, { [name]: { text: fits && !(error?.file && typed) ? text : typed, error } });
  }

  /**
   * After an edit, old errors no longer hold, and the drafts that it `replaces` go.
   * Returns those of them whose text is not `now` in use.
   */
  afterEdit(route: string, replaces: string[], now: Readonly<Record<string, string | undefined>>): Drafts {
    const [kept, lost]: [Record<string, Draft>, Record<string, Draft>] = [{}, {}];
    for (const [name, draft] of Object.entries(this.of(route))) {
      if (draft?.text === undefined) continue;
      if (!replaces.includes(name)) kept[name] = { text: draft.text };
      else if (draft.text !== now[name] && draft.text.trim()) lost[name] = { text: draft.text };
    }
    this.byRoute.value = { ...this.byRoute.peek(), [route]: kept };
    return lost;
  }
}
