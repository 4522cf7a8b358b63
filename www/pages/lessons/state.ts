// The Lessons page: the list, one lesson being written, or one in use on screen or on paper.

import { fromQuery, type Params, parseChoice, printUnless, toQuery } from '../../app/links/params.ts';
import type { CommonIntent } from '../../app/session/intents.ts';
import type { Change } from '../../app/session/page.ts';
import { documents, newId } from '../../app/storage/documents.ts';
import { isStudentsPackage } from '../../core/embedded.ts';
import { refuse } from '../../core/errors.ts';
import { LESSONS } from '../../features/documents/kinds.ts';
import { lessonName, lessonNamed, lessonOf, nextLessonNumber, toStored } from '../../features/documents/lessons.ts';
import type { Game, LessonLanguage } from '../../features/game/game.ts';
import {
  type AddLesson,
  type Lesson,
  printLesson,
  type StepLesson,
  withoutNotes,
} from '../../features/lesson/lesson.ts';
import { toggled } from '../../features/lesson/order.ts';
import { parseLesson } from '../../features/lesson/read.ts';
import { type Level, type LevelIntent, openLevel, ownAttempt, updateLevel } from '../../features/level/level.ts';
import { type EditIntent, editLesson } from './editing.ts';
import {
  type LessonProgress,
  parseProgress,
  printProgress,
  type Stop,
  step,
  withAnswer,
  withHands,
} from './progress.ts';
import { LESSON_LANGUAGES, nameOf, type Ready, readyLesson, readyOf, sourceOf } from './ready.ts';
import { gameOf } from './slide.ts';

const VIEWS = ['run', 'worksheet', 'key', 'plan'] as const;

export interface OpenLesson {
  view: (typeof VIEWS)[number];
  /** What names it: a ready `lesson` and its `language`, the number of one of `mine`, or its `data`. */
  source: Params;
  /** A ready lesson's words follow the language. */
  ready: Ready | undefined;
  lesson: Lesson;
  progress: LessonProgress;
  /** The level that is on screen, as it is being played. */
  level: Level | undefined;
}

export type LessonsState = OpenLesson | { view: 'list' } | { view: 'edit'; id: string };

export type LessonsIntent =
  | { type: 'show'; params: Params }
  | StepLesson
  | { type: 'beginCoding' }
  | { type: 'guess'; guess: string }
  | { type: 'language'; language: LessonLanguage }
  | { type: 'line'; line: number }
  | { type: 'hands'; choice: number; count: number }
  | { type: 'answer'; letter: string }
  | { type: 'level'; intent: LevelIntent }
  | AddLesson
  | EditIntent;

const storedAs = (name: string) => documents.get(LESSONS, lessonNamed(name)) ?? refuse('lesson-gone');

const openReady = (ready: Ready) => ({ source: sourceOf(ready), ready, lesson: readyLesson(ready) });

function parseSource(params: Params, games: Game[]): Omit<OpenLesson, 'view' | 'progress' | 'level'> | undefined {
  const { data, lesson, mine } = params;
  if (data !== undefined) return { source: { data }, ready: undefined, lesson: parseLesson(data, games) };
  if (mine !== undefined) return { source: { mine }, ready: undefined, lesson: lessonOf(storedAs(mine)) };
  if (lesson === undefined) return undefined;
  const language = parseChoice(params, 'language', LESSON_LANGUAGES);
  const ready = games.flatMap((game) => readyOf(game, language)).find((one) => nameOf(one) === lesson);
  return openReady(ready ?? refuse('lesson-unknown', { text: lesson.slice(0, 32) }));
}

function levelAt({ slide: index, stage }: Stop, lesson: Lesson, games: Game[], attempt?: Params): Level | undefined {
  const slide = lesson.slides[index];
  if (slide?.kind !== 'level' || stage !== 'question') return undefined;
  return openLevel(gameOf(slide, games), { ...attempt, level: String(slide.level) });
}

export function openLessons(given: Params, games: Game[]): LessonsState {
  // Whatever a link says, a students' package has no key and no teacher's view.
  const params: Params = isStudentsPackage ? { ...given, mode: 'alone', view: undefined } : given;
  if (params.edit !== undefined && storedAs(params.edit)) return { view: 'edit', id: lessonNamed(params.edit) };
  const found = parseSource(params, games);
  if (!found) return { view: 'list' };
  if (!found.lesson.slides.length) refuse('lesson-empty');
  const view = VIEWS.find((name) => name === params.view) ?? 'run';
  const progress = parseProgress(params, found.lesson);
  return { ...found, view, progress, level: levelAt(progress, found.lesson, games, fromQuery(params.try)) };
}

export function printLessons(state: LessonsState): Params {
  if (state.view === 'list') return {};
  if (state.view === 'edit') return { edit: lessonName(state.id) };
  const { source, view, progress, lesson, level } = state;
  const attempt = level ? toQuery(ownAttempt(level)) : '';
  return {
    ...source,
    view: printUnless(view, 'run'),
    ...printProgress(progress, lesson),
    try: printUnless(attempt, ''),
  };
}

/** A lesson as another computer can open it, without the teacher's notes. */
export function forStudents({ source, lesson }: Pick<OpenLesson, 'source' | 'lesson'>): Params {
  return source.lesson ? source : { data: printLesson(withoutNotes(lesson)) };
}

/** A second press takes a line out of an order, and in class it clears a choice. */
function guessAfter(pressed: string, { slide, guess, alone }: LessonProgress, lesson: Lesson): string | undefined {
  if (lesson.slides[slide]?.kind === 'order') return toggled(guess ?? '', pressed) || undefined;
  return pressed === guess && !alone ? undefined : pressed;
}

/** Throws if the intent is refused. */
export function updateLessons(
  state: LessonsState,
  intent: LessonsIntent | CommonIntent,
  games: Game[],
): Change<LessonsState> | undefined {
  const withProgress = (
    change: (progress: LessonProgress, lesson: Lesson) => LessonProgress,
  ): Change<LessonsState> | undefined =>
    state.view === 'run'
      ? { state: { ...state, progress: change(state.progress, state.lesson) }, kind: 'display' }
      : undefined;
  switch (intent.type) {
    case 'show':
      return { state: openLessons(intent.params, games), kind: 'navigate' };
    case 'step': {
      if (state.view !== 'run') return undefined;
      const progress = step(state.progress, state.lesson, intent.by);
      return { state: { ...state, progress, level: levelAt(progress, state.lesson, games) }, kind: 'display' };
    }
    case 'level': {
      const level = state.view === 'run' && state.level && updateLevel(state.level, intent.intent);
      return level ? { state: { ...state, level }, kind: 'display' } : undefined;
    }
    case 'guess':
      return withProgress((progress, lesson) => ({ ...progress, guess: guessAfter(intent.guess, progress, lesson) }));
    case 'language': {
      if (!('ready' in state) || !state.ready) return undefined;
      // The same letters and numbers stand for other lines now.
      const progress = { ...state.progress, guess: undefined, line: undefined };
      return {
        state: { ...state, ...openReady({ ...state.ready, language: intent.language }), progress },
        kind: 'display',
      };
    }
    case 'beginCoding':
      return withProgress((progress) => ({ ...progress, isCoding: true }));
    case 'line':
      return withProgress((progress) => ({ ...progress, line: intent.line }));
    case 'hands':
      return withProgress((progress) => withHands(progress, intent.choice, intent.count));
    case 'answer':
      return withProgress((progress) => withAnswer(progress, intent.letter));
    case 'addLesson': {
      const id = newId();
      documents.apply(documents.edit(LESSONS, id, () => toStored(intent.lesson, nextLessonNumber())));
      return { state: { view: 'edit', id }, kind: 'navigate' };
    }
    case 'text':
      return refuse('not-a-lesson');
    case 'rulesFile':
    case 'showInput':
      return undefined;
    default:
      return { state, kind: 'edit', ...editLesson(intent, games) };
  }
}
