// A lesson is data: levels, questions on games and on code, time to write, and slides of text. docs/formats.md has the format.

import { LESSON_FORMAT, printSaved } from '../../app/files/formats.ts';
import type { Params } from '../../app/links/params.ts';
import { checkSize } from '../../core/core.ts';
import type { ProgramLanguage } from '../../runners/base/source.ts';
import { t } from '../../ui/i18n/language.ts';
import type { Planned, ReadySlide } from '../game/game.ts';
import { levelText } from '../game/levelText.ts';
import type { Recording } from '../stepping/recording.ts';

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

export interface TextSlide extends Planned {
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
  /** The one item of the checklist to turn green, after which the lesson goes on. */
  rung?: string | undefined;
}

export interface LevelSlide extends Planned {
  kind: 'level';
  game: string;
  level: number;
  note: string;
}

/** A scene that the class steps through, such as a proof. */
export interface WatchSlide extends Planned {
  kind: 'watch';
  game: string;
  params: Params;
  heading: string;
  note: string;
}

export type Asking = QuestionSlide | CodeSlide;
export type Slide = Asking | TextSlide | WriteSlide | LevelSlide | WatchSlide;

export interface Lesson {
  title: string;
  /** Each game's problem is shown before its first question or level. */
  problem?: true | undefined;
  /** For the lesson plan, one to a line. */
  aims?: string | undefined;
  hardPoints?: string | undefined;
  slides: Slide[];
}

/** Asks the Lessons page to keep a lesson that another page has made. */
export interface AddLesson {
  type: 'addLesson';
  lesson: Lesson;
}

/** Asks the Lessons page to move through the lesson that it has open. */
export interface StepLesson {
  type: 'step';
  by: number;
}

/** Whether it asks something, and so has a number and a reveal. */
export function isAsking(slide: Slide | undefined): slide is Asking {
  return !!slide && (!slide.kind || isCode(slide));
}

export const isCode = (slide: Slide): slide is CodeSlide => slide.kind === 'code' || slide.kind === 'order';

export const titleOf = ({ title }: Pick<Lesson, 'title'>): string => title.trim() || t('lesson-untitled');

/** What a slide is about, in a line. */
export function gistOf(slide: Slide): string {
  if (isAsking(slide)) return slide.question;
  if (slide.kind !== 'level') return slide.heading || (slide.kind === 'watch' ? t('slide-of-watch') : slide.text);
  const value = levelText({ id: slide.game }, slide.level, 'goal');
  return t('labelled', { label: t('level-number', { number: slide.level }), value });
}

/** How many of the first `count` slides are questions. Text slides have no number. */
export function questionsIn({ slides }: Lesson, count = slides.length): number {
  return slides.slice(0, count).filter(isAsking).length;
}

/** Whether this slide is where a game's problem is shown. */
export function opensProblem({ problem, slides }: Lesson, index: number): boolean {
  const gameOf = (slide: Slide | undefined) => (isAsking(slide) || slide?.kind === 'level' ? slide.game : undefined);
  const game = gameOf(slides[index]);
  return !!problem && game !== undefined && slides.findIndex((slide) => gameOf(slide) === game) === index;
}

const PROBLEM_MINUTES = 2;

/** Each slide with the minutes at which it begins and ends. A row with no slide is the reading of a problem. */
export function timetableOf(lesson: Lesson): { slide: Slide | undefined; from: number; to: number }[] {
  let clock = 0;
  return lesson.slides
    .flatMap((slide, index) => (opensProblem(lesson, index) ? [undefined, slide] : [slide]))
    .map((slide) => {
      const from = clock;
      clock += slide ? (slide.minutes ?? 0) : PROBLEM_MINUTES;
      return { slide, from, to: clock };
    });
}

export function withoutNotes(lesson: Lesson): Lesson {
  return {
    ...lesson,
    aims: undefined,
    hardPoints: undefined,
    slides: lesson.slides.map((slide) => ({ ...slide, note: '' })),
  };
}

/** The version of the format that brought each kind of slide. */
const VERSIONS = { question: 1, text: 2, code: 3, order: 3, write: 3, level: 4, watch: 4 };

/** Throws if it is too large. It is written in the oldest version that can hold it. */
export function printLesson(lesson: Lesson & { forStudents?: true }): string {
  const version = lesson.slides.reduce((most, { kind }) => Math.max(most, VERSIONS[kind ?? 'question']), 1);
  const text = printSaved(LESSON_FORMAT, lesson, version);
  checkSize(new Blob([text]).size, true);
  return text;
}
