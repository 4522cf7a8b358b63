// The blank in a slide's code, and the code with something in it.
import type { CodeSlide } from '../../features/lesson/lesson.ts';
import { inOrder } from '../../features/lesson/order.ts';

const BLANK = /_{3,}/;
const EMPTY = '______';

export const blanksIn = (code: string): number => code.split(BLANK).length - 1;

/** Choices that go into the code are shown as code. */
export const hasCodeChoices = ({ kind, code }: CodeSlide): boolean => kind === 'order' || BLANK.test(code);

export interface Filled {
  text: string;
  /** The lines that the blank takes up, from 1. */
  lines: number[];
}

/** `letters` is one choice, or as much of an order as there is. Lines to order go last if there is no blank. */
export function filled({ kind, code, choices = [] }: CodeSlide, letters = ''): Filled {
  const rows = code.trim() ? code.trimEnd().split('\n') : [];
  if (kind === 'order' && !BLANK.test(code)) rows.push(EMPTY);
  const index = rows.findIndex((row) => BLANK.test(row));
  const chosen = inOrder(choices, letters);
  const count = index < 0 ? 0 : kind === 'order' ? choices.length : 1;
  const made = Array.from({ length: count }, (_, i) => rows[index]?.replace(BLANK, () => chosen[i] ?? EMPTY) ?? '');
  if (count) rows.splice(index, 1, ...made);
  return { text: rows.join('\n'), lines: made.map((_, i) => index + i + 1) };
}
