// A prediction, before and after it is marked.
import { accepts, type Quiz } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import type { GameWords } from './game.ts';

/** More right answers than this are not all listed. */
const LISTED = 8;

/** What may be chosen, each with its label. Empty if the answer is a number to type. */
export type Choices = [choice: string, label: string][];

export interface Outcome {
  text: string;
  /** Undefined if no guess was made. */
  isRight: boolean | undefined;
}

type Labels = Pick<GameWords, 'choiceLabel'>;

export const labelOf = (game: Labels, choice: string): string => game.choiceLabel?.(choice) ?? choice;

export function choicesOf(game: GameWords, { choices }: Quiz): Choices {
  return choices.map((choice) => [choice, labelOf(game, choice)]);
}

export function outcomeOf(game: Labels, { choices, right }: Quiz, typed: string | undefined): Outcome {
  const listed = right.slice(0, LISTED).map((choice) => labelOf(game, choice));
  const answer = listed.join(t('or')) + (right.length > LISTED ? '…' : '') || t('choice-none');
  const guess = typed?.trim();
  if (!guess) return { text: t('outcome-answer', { answer }), isRight: undefined };
  const words = { guess: choices.includes(guess) ? labelOf(game, guess) : guess, answer };
  if (!accepts(right, guess)) return { text: t('outcome-wrong', words), isRight: false };
  return { text: t(right.length > 1 ? 'outcome-among' : 'outcome-right', words), isRight: true };
}
