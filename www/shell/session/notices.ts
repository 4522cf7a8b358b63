import { signal } from '@preact/signals';
import type { Problem } from '../core/errors.ts';
import type { Label } from '../i18n/language.ts';

export interface Message {
  problem: Problem;
  /** Leads into the problem. */
  lead?: Label;
  /** Good news goes away by itself. */
  mild?: boolean;
}

export const notice = signal<Message | undefined>(undefined);

export function notify(problem: Problem, lead?: Label): void {
  notice.value = { problem, lead };
}

export function mention(message: Label): void {
  notice.value = { problem: { message }, mild: true };
}
