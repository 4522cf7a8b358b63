// A lesson is data: questions on moments of games and on code, and slides of text. docs/formats.md has the format.

import { LESSON_FORMAT, parseSaved, printSaved, type Saved } from '../../app/files/formats.ts';
import { asParams } from '../../app/links/params.ts';
import { checkSize } from '../../core/core.ts';
import { refuse } from '../../core/errors.ts';
import type { ProgramLanguage } from '../../runners/base/source.ts';
import { LANGUAGE_IDS } from '../../runners/languages.ts';
import { t } from '../../ui/i18n/language.ts';
import type { Game, ReadySlide } from '../game/game.ts';
import { type Recording, readRecording } from '../stepping/recording.ts';
import { isWholeOrder, MOST_LINES } from './order.ts';

export const LETTERS = ['A', 'B', 'C', 'D'];
export const BESIDE = ['game', 'rules', 'run'] as const;

/** With neither `ask` nor `choices`, it is for discussion. */
export interface QuestionSlide extends ReadySlide {
  kind?: undefined;
  game: string;
  question: string;
  reason: string;
  note: string;
}

/** In an `order`, the choices are lines, and the answer is all their letters. */
export interface CodeSlide extends Omit<QuestionSlide, 'kind' | 'ask' | 'statesRules'> {
  kind: 'code' | 'order';
  ask?: undefined;
  language: ProgramLanguage;
  code: string;
  beside?: (typeof BESIDE)[number] | undefined;
  focus?: string | undefined;
  /** The line that the reveal points at. */
  lit?: number | undefined;
  /** With a `run` beside it; and the index of the recorded line that the reveal shows. */
  recording?: Recording | undefined;
  moment?: number | undefined;
}

export interface TextSlide {
  kind: 'text';
  heading: string;
  text: string;
  note: string;
}

/** It shows the game's checklist, and leads to Code. */
export interface WriteSlide extends Omit<TextSlide, 'kind'> {
  kind: 'write';
  game: string;
  language: ProgramLanguage;
}

export type Asking = QuestionSlide | CodeSlide;
export type Slide = Asking | TextSlide | WriteSlide;

export interface Lesson {
  title: string;
  /** Each game's problem is shown before its first question. */
  problem?: true | undefined;
  slides: Slide[];
}

/** Asks the Lessons page to keep a lesson that another page has made. */
export interface AddLesson {
  type: 'addLesson';
  lesson: Lesson;
}

/** Whether it asks something, and so has a number and a reveal. */
export function isAsking(slide: Slide | undefined): slide is Asking {
  return !!slide && slide.kind !== 'text' && slide.kind !== 'write';
}

export const isCode = (slide: Slide): slide is CodeSlide => slide.kind === 'code' || slide.kind === 'order';

export const titleOf = ({ title }: Lesson): string => title.trim() || t('lesson-untitled');

/** How many of the first `count` slides are questions. Text slides have no number. */
export function questionsIn({ slides }: Lesson, count = slides.length): number {
  return slides.slice(0, count).filter(isAsking).length;
}

/** Whether this slide is where a game's problem is shown. */
export function opensProblem({ problem, slides }: Lesson, index: number): boolean {
  const gameOf = (slide: Slide | undefined) => (isAsking(slide) ? slide.game : undefined);
  const game = gameOf(slides[index]);
  return !!problem && game !== undefined && slides.findIndex((slide) => gameOf(slide) === game) === index;
}

export function withoutNotes(lesson: Lesson): Lesson {
  return { ...lesson, slides: lesson.slides.map((slide) => ({ ...slide, note: '' })) };
}

/** The version of the format that brought each kind of slide. */
const VERSIONS = { question: 1, text: 2, code: 3, order: 3, write: 3 };

/** Throws if it is too large. It is written in the oldest version that can hold it. */
export function printLesson(lesson: Lesson): string {
  const version = lesson.slides.reduce((most, { kind }) => Math.max(most, VERSIONS[kind ?? 'question']), 1);
  const text = printSaved(LESSON_FORMAT, lesson, version);
  checkSize(new Blob([text]).size, true);
  return text;
}

/** Throws unless it is a whole slide. */
export function readSlide(value: unknown, number: number, games: Game[]): Slide {
  const damaged = () => refuse('lesson-damaged', { slide: number });
  const fields = Object(value) as Record<string, unknown>;
  const text = (found: unknown = '') => (typeof found === 'string' ? found : damaged());
  const optional = <T>(found: unknown, read: (found: unknown) => T | undefined) =>
    found === undefined ? undefined : (read(found) ?? damaged());
  const oneOf =
    <T>(names: readonly T[]) =>
    (found: unknown) =>
      names.find((name) => name === found) ?? damaged();
  const upTo = (most: number) => (list: unknown) =>
    Array.isArray(list) && list.length <= most ? list.map((choice) => text(choice)) : damaged();
  const { kind } = fields;
  const prose = () => ({ heading: text(fields.heading), text: text(fields.text), note: text(fields.note) });
  if (kind === 'text') return { kind, ...prose() };
  const game = oneOf(games.map(({ id }) => id))(fields.game);
  if (kind === 'write') return { kind, game, language: oneOf(LANGUAGE_IDS)(fields.language), ...prose() };
  const words = { question: text(fields.question), reason: text(fields.reason), note: text(fields.note) };
  const after = optional(fields.after, asParams);
  if (kind !== 'code' && kind !== 'order') {
    return {
      game,
      params: asParams(fields.params) ?? damaged(),
      ask: optional(fields.ask, text),
      after,
      choices: optional(fields.choices, upTo(LETTERS.length)),
      answer: optional(fields.answer, oneOf(LETTERS)),
      statesRules: fields.statesRules === true || undefined,
      ...words,
    };
  }
  const choices = upTo(kind === 'order' ? MOST_LINES : LETTERS.length)(fields.choices);
  const answer = kind === 'order' ? text(fields.answer) : oneOf(LETTERS.slice(0, choices.length))(fields.answer);
  if (choices.length < 2 || (kind === 'order' && !isWholeOrder(choices, answer))) damaged();
  const recording = fields.beside === 'run' ? (readRecording(fields.recording) ?? damaged()) : undefined;
  if (recording && kind === 'order') damaged();
  return {
    kind,
    game,
    language: oneOf(LANGUAGE_IDS)(fields.language),
    code: text(fields.code),
    params: optional(fields.params, asParams) ?? {},
    after,
    beside: optional(fields.beside, oneOf(BESIDE)),
    focus: optional(fields.focus, text),
    choices,
    answer,
    lit: optional(fields.lit, (line) => (Number.isInteger(line) ? Number(line) : undefined)),
    recording,
    moment: optional(fields.moment, oneOf([...(recording?.lines.keys() ?? [])])),
    ...words,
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
