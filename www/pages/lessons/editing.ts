// What a teacher does to their own lessons. Whatever removes or replaces something can be undone.

import type { Change } from '../../app/session/page.ts';
import { changesBetween, fits, isSame, withChanges } from '../../app/storage/changes.ts';
import { documents, newId } from '../../app/storage/documents.ts';
import { refuse } from '../../core/errors.ts';
import { setBinned, withBinned } from '../../features/documents/bin.ts';
import { LESSONS } from '../../features/documents/kinds.ts';
import { lessonOf } from '../../features/documents/lessons.ts';
import type { StoredLesson } from '../../features/documents/schemas.ts';
import type { Game } from '../../features/game/game.ts';
import { parsePosition } from '../../features/game/position.ts';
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
import { gameOf, openSlide } from './slide.ts';

/** The most slides that the editor adds. A longer lesson from elsewhere still opens. */
const MOST_SLIDES = 200;

/** A slide in its form. One that is being changed has the `original` that the form began with. */
export interface Written {
  slideId: string;
  slide: Slide;
  original?: Slide | undefined;
}

export type EditIntent = { id: string } & (
  | { type: 'describe'; changes: Partial<Omit<Lesson, 'slides'>> }
  | ({ type: 'saveSlide' } & Written)
  | { type: 'swapSlides'; slideIds: [string, string] }
  | { type: 'removeSlide'; slideId: string }
  | { type: 'removeLesson' }
);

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
  if (slide.kind === 'level') return slide;
  if (slide.kind === 'watch') {
    if (!slide.heading.trim()) refuse('slide-needs-heading');
    if (!parsePosition(gameOf(slide, games), slide.params).model.length) refuse('slide-needs-steps');
    return slide;
  }
  if (!isAsking(slide)) return slide.heading.trim() || slide.text.trim() ? slide : refuse('slide-needs-text');
  const unfair = openSlide(slide, games).marked?.poll.unfair;
  if (unfair) refuse(`unfair-${unfair}`);
  if (!slide.question.trim()) refuse('slide-needs-question');
  if (slide.kind) return checkedCode(slide);
  return slide.choices && !slide.ask ? withChoicesClosedUp(slide) : slide;
}

/**
 * Only the fields that the form changed are written, so what another tab did to the slide stays.
 * Where both changed one field, the other tab's slide goes to the bin.
 */
function withSlide(slides: StoredLesson['slides'], { slideId, slide, original }: Written, games: Game[]) {
  const placed = slides[slideId];
  const changes = changesBetween(original, slide);
  const merged = placed && original ? (withChanges(placed.slide, changes) as Slide) : slide;
  const isOvertaken =
    !!placed && !isSame(merged, placed.slide) && changes.some((change) => !fits(placed.slide, change));
  const position =
    placed?.position ?? Math.max(Date.now(), ...Object.values(slides).map(({ position }) => position + 1));
  const overtaken = isOvertaken && { [newId()]: { ...placed, position: position + 0.5, binnedAt: Date.now() } };
  const saved = { position, slide: readSlide(checked(merged, games), 1, games) };
  return { slides: { ...slides, ...overtaken, [slideId]: saved }, isOvertaken };
}

function swapped(slides: StoredLesson['slides'], [a, b]: [string, string]): StoredLesson['slides'] {
  const [first, second] = [slides[a], slides[b]];
  if (!first || !second) return slides;
  return { ...slides, [a]: { ...first, position: second.position }, [b]: { ...second, position: first.position } };
}

/** Throws if the edit is refused. */
export function editLesson(intent: EditIntent, games: Game[]): Pick<Change<unknown>, 'edit' | 'notice'> {
  const { id } = intent;
  const stored = documents.get(LESSONS, id) ?? refuse('lesson-gone');
  const change = (changes: Partial<StoredLesson>) => {
    const next = { ...stored, ...changes };
    const lesson = lessonOf(next);
    if (lesson.slides.length > Math.max(MOST_SLIDES, lessonOf(stored).slides.length))
      refuse('lesson-full', { limit: MOST_SLIDES });
    // A lesson must still fit its file.
    printLesson(lesson);
    return documents.edit(LESSONS, id, () => next);
  };
  switch (intent.type) {
    case 'describe':
      return { edit: change(intent.changes) };
    case 'saveSlide': {
      const { slides, isOvertaken } = withSlide(stored.slides, intent, games);
      return { edit: change({ slides }), notice: isOvertaken ? 'slide-overtaken' : undefined };
    }
    case 'swapSlides':
      return { edit: change({ slides: swapped(stored.slides, intent.slideIds) }) };
    case 'removeSlide':
      return { edit: change({ slides: withBinned(stored.slides, intent.slideId, true) }), notice: 'moved-to-bin' };
    case 'removeLesson':
      return { edit: setBinned(LESSONS, id, true), notice: 'moved-to-bin' };
  }
}
