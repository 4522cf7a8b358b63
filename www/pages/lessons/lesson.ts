// A lesson is data: moments of games, each with a question, and slides of plain text. docs/formats.md has the format.
import { checkSize } from '../../shell/core/core.ts';
import { refuse } from '../../shell/core/errors.ts';
import { LESSON_FORMAT, parseSaved, printSaved, type Saved } from '../../shell/files/formats.ts';
import type { Game, ReadySlide } from '../../shell/game/game.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { asParams } from '../../shell/url/params.ts';

export const LETTERS = ['A', 'B', 'C', 'D'];

/** With neither `ask` nor `choices`, it is for discussion. */
export interface QuestionSlide extends ReadySlide {
  kind?: undefined;
  game: string;
  question: string;
  reason: string;
  note: string;
}

export interface TextSlide {
  kind: 'text';
  heading: string;
  text: string;
  note: string;
}

export type Slide = QuestionSlide | TextSlide;

export interface Lesson {
  title: string;
  /** Each game's problem is shown before its first question. */
  problem?: true | undefined;
  slides: Slide[];
}

export function readyLesson({ id, lesson = [] }: Game): Lesson {
  const slides = lesson.map((slide, i) => {
    const text = (part: string) => lookUp(`lesson-${id}-${i + 1}-${part}`);
    const choices = slide.answer ? text('choices').split('\n') : slide.choices;
    return { ...slide, game: id, choices, question: text('question'), reason: text('reason'), note: text('note') };
  });
  return { title: lookUp(`lesson-${id}`), problem: true, slides };
}

export const titleOf = ({ title }: Lesson): string => title.trim() || t('lesson-untitled');

/** How many of the first `count` slides are questions. Text slides have no number. */
export function questionsIn({ slides }: Lesson, count = slides.length): number {
  return slides.slice(0, count).filter(({ kind }) => kind !== 'text').length;
}

/** Whether this slide is where a game's problem is shown. */
export function opensProblem({ problem, slides }: Lesson, index: number): boolean {
  const gameOf = (slide: Slide | undefined) => (slide?.kind === 'text' ? undefined : slide?.game);
  const game = gameOf(slides[index]);
  return !!problem && game !== undefined && slides.findIndex((slide) => gameOf(slide) === game) === index;
}

export function withoutNotes(lesson: Lesson): Lesson {
  return { ...lesson, slides: lesson.slides.map((slide) => ({ ...slide, note: '' })) };
}

/** Throws if it is too large. It is written in the oldest version that can hold it. */
export function printLesson(lesson: Lesson): string {
  const text = printSaved(LESSON_FORMAT, lesson, lesson.slides.some(({ kind }) => kind === 'text') ? 2 : 1);
  checkSize(new Blob([text]).size, true);
  return text;
}

/** Throws unless it is a whole slide. */
export function readSlide(value: unknown, number: number, games: Game[]): Slide {
  const damaged = () => refuse('lesson-damaged', { slide: number });
  const fields = Object(value) as Record<string, unknown>;
  const text = (found: unknown = '') => (typeof found === 'string' ? found : damaged());
  if (fields.kind === 'text')
    return { kind: 'text', heading: text(fields.heading), text: text(fields.text), note: text(fields.note) };
  const optional = <T>(found: unknown, read: (found: unknown) => T | undefined) =>
    found === undefined ? undefined : (read(found) ?? damaged());
  return {
    game: games.find(({ id }) => id === fields.game)?.id ?? damaged(),
    params: asParams(fields.params) ?? damaged(),
    ask: optional(fields.ask, text),
    after: optional(fields.after, asParams),
    choices: optional(fields.choices, (list) =>
      Array.isArray(list) && list.length <= LETTERS.length ? list.map((choice) => text(choice)) : undefined,
    ),
    answer: optional(fields.answer, (answer) => LETTERS.find((letter) => letter === answer)),
    statesRules: fields.statesRules === true || undefined,
    question: text(fields.question),
    reason: text(fields.reason),
    note: text(fields.note),
  };
}

/** Throws unless it is a whole lesson. */
export function readLesson(saved: Saved | undefined, games: Game[]): Lesson {
  if (saved?.format !== LESSON_FORMAT) refuse('not-a-lesson');
  const { title, problem, slides } = saved;
  if (typeof title !== 'string' || !Array.isArray(slides)) refuse('file-damaged');
  return {
    title,
    problem: problem === true || undefined,
    slides: slides.map((slide, i) => readSlide(slide, i + 1, games)),
  };
}

export function parseLesson(text: string, games: Game[]): Lesson {
  checkSize(new Blob([text]).size, true);
  return readLesson(parseSaved(text), games);
}
