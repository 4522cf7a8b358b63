// The Lessons page: the list, or one lesson in class or on paper.
import { refuse } from '../../shell/core/errors.ts';
import type { Game } from '../../shell/game/game.ts';
import type { CommonIntent } from '../../shell/session/intents.ts';
import type { Change } from '../../shell/session/page.ts';
import { clamp } from '../../shell/ui/numbers.ts';
import { type Params, parseNumber, printUnless } from '../../shell/url/params.ts';
import { type Lesson, parseLesson, type Slide } from './lesson.ts';
import type { MyLesson } from './myLesson.ts';

const STAGES = ['question', 'reveal', 'reason'] as const;
export type Medium = 'class' | 'worksheet' | 'key';

/** A game's ready lesson, whose words follow the language; or one that the link holds. */
export type Source = { ready: Game } | { ready?: undefined; data: string; lesson: Lesson };

export interface OpenLesson {
  source: Source;
  medium: Medium;
  /** From 0. */
  slide: number;
  stage: (typeof STAGES)[number];
  guess: string | undefined;
}

/** Nothing for the list. */
export type LessonsState = OpenLesson | undefined;

export type LessonsIntent =
  | { type: 'start'; ready: Game | undefined; medium: Medium }
  | { type: 'medium'; medium: Medium }
  | { type: 'list' }
  | { type: 'step'; by: number }
  | { type: 'guess'; guess: string }
  | { type: 'copyToMine'; lesson: Lesson }
  | { type: 'title'; title: string }
  | { type: 'editSlide'; index: number; changes: Partial<Slide> }
  | { type: 'swapSlides' | 'removeSlide'; index: number };

const lengthOf = (source: Source): number => (source.ready ? source.ready.lesson : source.lesson.slides)?.length ?? 0;

function parseSource({ data, lesson }: Params, games: Game[]): Source | undefined {
  if (data !== undefined) return { data, lesson: parseLesson(data, games) };
  if (lesson === undefined) return undefined;
  const ready = games.find((game) => game.id === lesson && game.lesson);
  return { ready: ready ?? refuse('lesson-unknown', { text: lesson.slice(0, 32) }) };
}

export function openLessons(params: Params, games: Game[]): LessonsState {
  const source = parseSource(params, games);
  if (!source) return undefined;
  if (!lengthOf(source)) refuse('lesson-empty');
  return {
    source,
    medium: params.view === 'worksheet' || params.view === 'key' ? params.view : 'class',
    slide: (parseNumber(params, 'slide', 1, lengthOf(source)) ?? 1) - 1,
    stage: STAGES[parseNumber(params, 'stage', 0, STAGES.length - 1) ?? 0] ?? 'question',
    guess: params.guess,
  };
}

export function printLessons(state: LessonsState): Params {
  if (!state) return {};
  const { source, medium, slide, stage, guess } = state;
  return {
    ...(source.ready ? { lesson: source.ready.id } : { data: source.data }),
    view: printUnless(medium, 'class'),
    slide: printUnless(slide + 1, 1),
    stage: printUnless(STAGES.indexOf(stage), 0),
    guess,
  };
}

function step(open: OpenLesson, by: number): OpenLesson {
  const presses = open.slide * STAGES.length + STAGES.indexOf(open.stage) + by;
  const to = clamp(presses, 0, lengthOf(open.source) * STAGES.length - 1);
  const slide = Math.floor(to / STAGES.length);
  return {
    ...open,
    slide,
    stage: STAGES[to % STAGES.length] ?? 'question',
    guess: slide === open.slide ? open.guess : undefined,
  };
}

function removeSlide(state: LessonsState, index: number, mine: MyLesson): Change<LessonsState> {
  let removed: Slide[] = [];
  mine.changeSlides((slides) => (removed = slides.splice(index, 1)));
  const revert = (now: LessonsState) => {
    mine.changeSlides((slides) => slides.splice(index, 0, ...removed));
    return now;
  };
  return { state, kind: 'edit', notice: 'slide-removed', revert };
}

function copyToMine(lesson: Lesson, mine: MyLesson): Change<LessonsState> {
  const { title } = mine.lesson.peek();
  mine.append(lesson);
  const added = mine.lesson.peek().slides.slice(-lesson.slides.length);
  const revert = (now: LessonsState) => {
    mine.takeOut(added);
    mine.change((left) => (left.title === lesson.title ? { ...left, title } : left));
    return now;
  };
  return { state: undefined, kind: 'edit', notice: 'lesson-copied', revert };
}

/** Throws if the intent is refused. */
export function updateLessons(
  state: LessonsState,
  intent: LessonsIntent | CommonIntent,
  games: Game[],
  mine: MyLesson,
): Change<LessonsState> | undefined {
  switch (intent.type) {
    case 'start': {
      const source = intent.ready ? { lesson: intent.ready.id } : { data: mine.snapshot() };
      return { state: openLessons({ ...source, view: intent.medium }, games), kind: 'navigate' };
    }
    case 'medium':
      return state && { state: { ...state, medium: intent.medium }, kind: 'navigate' };
    case 'list':
      return { state: undefined, kind: 'navigate' };
    case 'step':
      return state && { state: step(state, intent.by), kind: 'display' };
    case 'guess':
      return state && { state: { ...state, guess: intent.guess || undefined }, kind: 'display' };
    case 'copyToMine':
      return copyToMine(intent.lesson, mine);
    case 'title':
      return void mine.change((lesson) => ({ ...lesson, title: intent.title }));
    case 'editSlide':
      return void mine.change(({ title, slides }) => ({
        title,
        slides: slides.map((slide, i) => (i === intent.index ? { ...slide, ...intent.changes } : slide)),
      }));
    case 'swapSlides':
      return void mine.changeSlides((slides) => slides.splice(intent.index, 0, ...slides.splice(intent.index + 1, 1)));
    case 'removeSlide':
      return removeSlide(state, intent.index, mine);
    case 'text':
      return refuse('not-a-lesson');
    case 'rulesFile':
      return refuse('rules-elsewhere');
    case 'showInput':
      return undefined;
  }
}
