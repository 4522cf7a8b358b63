// What a teacher does to their own lessons. Whatever removes or replaces something can be undone.

import type { Change } from '../../app/session/page.ts';
import { refuse } from '../../core/errors.ts';
import type { Game } from '../../features/game/game.ts';
import {
  type Asking,
  type CodeSlide,
  isAsking,
  LETTERS,
  type Lesson,
  printLesson,
  type Slide,
} from '../../features/lesson/lesson.ts';
import { inOrder, MOST_LINES, shuffled } from '../../features/lesson/order.ts';
import { readSlide } from '../../features/lesson/read.ts';
import { blanksIn } from './blank.ts';
import type { MyLessons } from './myLessons.ts';
import { openSlide } from './slide.ts';

export type EditIntent = { id: number } & (
  | { type: 'describe'; changes: Partial<Omit<Lesson, 'slides'>> }
  | { type: 'saveSlide'; slide: Slide; replaces: Slide | undefined }
  | { type: 'swapSlides' | 'removeSlide'; index: number }
  | { type: 'removeLesson' }
);

/** The part of a change that does not depend on the page. */
export interface Edit extends Pick<Change<unknown>, 'notice'> {
  undo(): void;
}

/** Blank choices are left out, and the answer keeps its choice. */
function withChoicesClosedUp(slide: Asking): Asking {
  const filled = LETTERS.filter((_, i) => slide.choices?.[i]?.trim());
  if (filled.length < 2) refuse('slide-needs-choices');
  const choices = (slide.choices ?? []).map((choice) => choice.trim()).filter(Boolean);
  if (new Set(choices).size < choices.length) refuse('slide-same-choices');
  const answer = LETTERS[filled.indexOf(slide.answer ?? '')] ?? refuse('slide-needs-answer');
  return { ...slide, answer, choices };
}

function checkedCode(slide: CodeSlide): Asking {
  if (slide.beside === 'run' && (slide.kind === 'order' || blanksIn(slide.code))) refuse('slide-run-whole');
  if (slide.beside === 'run' && !slide.recording) refuse('slide-needs-recording');
  if (blanksIn(slide.code) > 1) refuse('slide-one-blank');
  if (slide.kind === 'code') return slide.code.trim() ? withChoicesClosedUp(slide) : refuse('slide-needs-code');
  if (blanksIn(slide.code) && !/^\s*_{3,}\s*$/m.test(slide.code)) refuse('slide-blank-line');
  const lines = inOrder(slide.choices ?? [], slide.answer ?? '').flatMap((line) => line.trimEnd() || []);
  if (new Set(lines).size < 2 || lines.length > MOST_LINES) refuse('slide-needs-lines', { most: MOST_LINES });
  return { ...slide, ...shuffled(lines) };
}

/** The slide as it is stored. Throws if it is incomplete. */
function checked(slide: Slide, games: Game[]): Slide {
  if (!isAsking(slide)) return slide.heading.trim() || slide.text.trim() ? slide : refuse('slide-needs-text');
  const unfair = openSlide(slide, games).marked?.poll.unfair;
  if (unfair) refuse(`unfair-${unfair}`);
  if (!slide.question.trim()) refuse('slide-needs-question');
  if (slide.kind) return checkedCode(slide);
  return slide.choices && !slide.ask ? withChoicesClosedUp(slide) : slide;
}

/** Slides are found by what they hold, since another tab may have moved them. If `old` has gone, `next` is added. */
function replace(slides: Slide[], old: Slide | undefined, next: Slide | undefined): void {
  const index = slides.map((slide) => JSON.stringify(slide)).lastIndexOf(JSON.stringify(old));
  slides.splice(index < 0 ? slides.length : index, 1, ...(next ? [next] : []));
}

/** Undo removes the added lesson only if it has not been edited since. */
export function addLesson(lesson: Lesson, mine: MyLessons): Edit & { id: number } {
  const id = mine.add(lesson);
  const added = printLesson(mine.get(id));
  const isUntouched = () => mine.all.peek().some((stored) => stored.id === id && printLesson(stored.lesson) === added);
  return { id, undo: () => isUntouched() && mine.put(id, undefined) };
}

/** Throws if the edit is refused, and returns undefined if there is nothing to undo. */
export function edit(intent: EditIntent, mine: MyLessons, games: Game[]): Edit | undefined {
  const { id } = intent;
  const lesson = mine.get(id);
  const change = (how: (slides: Slide[]) => unknown) => mine.changeSlides(id, how);
  switch (intent.type) {
    case 'describe':
      return void mine.put(id, { ...lesson, ...intent.changes });
    case 'saveSlide': {
      const slide = readSlide(checked(intent.slide, games), 1, games);
      change((slides) => replace(slides, intent.replaces, slide));
      return { undo: () => change((slides) => replace(slides, slide, intent.replaces)) };
    }
    case 'swapSlides': {
      const swap = () => change((slides) => slides.splice(intent.index, 0, ...slides.splice(intent.index + 1, 1)));
      swap();
      return { undo: swap };
    }
    case 'removeSlide': {
      const removed = lesson.slides.slice(intent.index, intent.index + 1);
      change((slides) => slides.splice(intent.index, 1));
      return { notice: 'slide-removed', undo: () => change((slides) => slides.splice(intent.index, 0, ...removed)) };
    }
    case 'removeLesson':
      mine.remove(id);
      return { notice: 'lesson-removed', undo: () => mine.put(id, lesson) };
  }
}
