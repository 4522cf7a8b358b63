// A question's game before and after its reveal, and its lettered choices.
import { useMemo } from 'preact/hooks';
import { accepts, type Poll, type Quiz } from '../../core/core.ts';
import { type Attempt, attempt } from '../../core/errors.ts';
import type { Audience, Game, Position } from '../../features/game/game.ts';
import { isSameGame, parsePosition } from '../../features/game/position.ts';
import { labelOf, type Outcome, outcomeOf } from '../../features/game/question.ts';
import { type Asking, isAsking, LETTERS, type Lesson } from '../../features/lesson/lesson.ts';
import { isSameOrder, isWholeOrder, letterOf } from '../../features/lesson/order.ts';
import { t } from '../../ui/i18n/language.ts';
import { hasCodeChoices } from './blank.ts';

export interface OpenSlide {
  game: Game;
  before: Position;
  after: Position;
  marked: { quiz: Quiz; poll: Poll } | undefined;
}

export interface Choice {
  letter: string;
  /** What a link's `guess` holds for it. */
  value: string;
  label: string;
  isRight: boolean;
}

/** A later question may ask for whatever lies ahead, so a lesson never shows it. */
export function audienceOf(slide: Asking, place: 'lesson' | 'paper', isOpen: boolean): Audience {
  // Rules beside code are only to be read, so the reveal points at none of them.
  const question = slide.kind
    ? { ask: slide.focus, isOpen: isOpen || slide.beside === 'rules' }
    : { ask: slide.ask, isOpen };
  return { hidden: true, peeking: false, place, question };
}

export const gameOf = (slide: Pick<Asking, 'game'>, games: Game[]): Game =>
  games.find(({ id }) => id === slide.game) as Game;

/** Throws if the core refuses either. */
export function openSlide(slide: Asking, games: Game[]): OpenSlide {
  const { params, ask, after } = slide;
  const game = gameOf(slide, games);
  const before = parsePosition(game, params);
  const { model, at } = before;
  const marked = ask ? { quiz: model.quiz(ask, at), poll: model.poll(ask, at) } : undefined;
  const revealed = {
    ...params,
    at: String(marked?.quiz.reveal ?? at + 1),
    ...(after ?? (ask && game.answerPlayed?.(before, ask))),
  };
  return { game, before, marked, after: parsePosition(game, revealed, before) };
}

/** Opens every slide, giving undefined for one that asks nothing or is refused. */
export function openSlides({ slides }: Lesson, games: Game[]): (OpenSlide | undefined)[] {
  return slides.map((slide) => (isAsking(slide) ? attempt(() => openSlide(slide, games)).value : undefined));
}

/** Memoised on the scene, so that editing the slide's words does not open its game again. */
export function useSlide(slide: Asking | undefined, games: Game[]): Attempt<OpenSlide | undefined> {
  const scene = JSON.stringify([slide?.game, slide?.params, slide?.ask, slide?.after]);
  return useMemo(() => attempt(() => slide && openSlide(slide, games)), [scene]);
}

export function choicesOf(slide: Asking, { game, marked }: OpenSlide): Choice[] {
  return (slide.choices ?? marked?.poll.choices ?? []).map((choice, i) => {
    const letter = letterOf(i);
    if (!marked) return { letter, value: letter, label: choice, isRight: letter === slide.answer };
    return { letter, value: choice, label: labelOf(game, choice), isRight: accepts(marked.quiz.right, choice) };
  });
}

/** What Submit would hand in: the letter of the choice, or a whole order. */
export function answerFrom(slide: Asking, opened: OpenSlide, guess = ''): string | undefined {
  if (slide.kind === 'order') return isWholeOrder(slide.choices ?? [], guess) ? guess : undefined;
  return choicesOf(slide, opened).find(({ value }) => value === guess)?.letter;
}

/** Returns undefined for a question that has no answer. */
export function isRightAnswer(slide: Asking, opened: OpenSlide, answer = ''): boolean | undefined {
  if (slide.kind === 'order') return isSameOrder(slide.choices ?? [], answer, slide.answer ?? '');
  const right = choicesOf(slide, opened).filter(({ isRight }) => isRight);
  return right.length ? right.some(({ letter }) => letter === answer) : undefined;
}

/** Gives only the letters, since the code is already in the listing and among the choices. */
function outcomeInLetters(slide: Asking, opened: OpenSlide, guess: string | undefined): Outcome {
  const given = answerFrom(slide, opened, guess);
  const spaced = (letters = '') => [...letters].join(' ');
  const words = { guess: spaced(given), answer: spaced(slide.answer) };
  if (!given) return { text: t('outcome-answer', words), isRight: undefined };
  const isRight = isRightAnswer(slide, opened, given);
  return { text: t(isRight ? 'outcome-right' : 'outcome-wrong', words), isRight };
}

/** The answer, and how a guess fared. Returns undefined for a question that has no answer. */
export function outcomeFor(slide: Asking, opened: OpenSlide, guess: string | undefined): Outcome | undefined {
  if (opened.marked) return outcomeOf(opened.game, opened.marked.quiz, guess);
  if (slide.kind && hasCodeChoices(slide)) return outcomeInLetters(slide, opened, guess);
  const right = slide.answer ? [slide.answer] : [];
  return right.length
    ? outcomeOf(
        { choiceLabel: (letter) => slide.choices?.[LETTERS.indexOf(letter)] },
        { choices: LETTERS, right, reveal: 0 },
        guess,
      )
    : undefined;
}

/** The right letters and the answer, for the teacher. */
export function keyOf(slide: Asking, opened: OpenSlide): string | undefined {
  if (slide.kind === 'order') return slide.answer && outcomeInLetters(slide, opened, undefined).text;
  const right = choicesOf(slide, opened).filter(({ isRight }) => isRight);
  const letters = right.map(({ letter }) => letter).join(t('or'));
  if (!opened.marked)
    return right[0] && t('key-lettered', { letters, answer: t('outcome-answer', { answer: right[0].label }) });
  const answer = outcomeOf(opened.game, opened.marked.quiz, undefined).text;
  return letters ? t('key-lettered', { letters, answer }) : answer;
}

/** What a class must be told, beside the question. */
export function givenFor({ ask }: Asking, { game, before }: OpenSlide): string | undefined {
  return ask ? game.given?.(before, ask) : undefined;
}

/**
 * The first other slide whose picture shows what follows this one's question: in class an earlier slide once it
 * is revealed, and on paper any slide at all.
 */
export function leakOf(all: (OpenSlide | undefined)[], index: number): { by: number; onPaper: boolean } | undefined {
  const asked = all[index];
  if (!asked) return undefined;
  const shows = (game: Game, { scene, at }: Position) =>
    game === asked.game && at > asked.before.at && isSameGame(game, scene, asked.before.scene);
  const inClass = all.findIndex((other, i) => i < index && other && shows(other.game, other.after));
  if (inClass >= 0) return { by: inClass, onPaper: false };
  const onPaper = all.findIndex((other) => other && shows(other.game, other.before));
  return onPaper >= 0 ? { by: onPaper, onPaper: true } : undefined;
}
