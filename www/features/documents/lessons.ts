// The teacher's own lessons, as they are kept.
import { documents, newId } from '../../app/storage/documents.ts';
import type { Lesson, Slide } from '../lesson/lesson.ts';
import { inUse, LESSONS } from './kinds.ts';
import type { StoredLesson } from './schemas.ts';

export const lessonsInUse = (): [string, StoredLesson][] => inUse(documents.all(LESSONS));

/** In order, each with its id. */
export function slidesOf({ slides }: StoredLesson): [string, Slide][] {
  return Object.entries(slides)
    .filter(([, { binnedAt }]) => !binnedAt)
    .sort(([a, first], [b, second]) => first.position - second.position || a.localeCompare(b))
    .map(([id, { slide }]) => [id, slide]);
}

export function lessonOf(stored: StoredLesson): Lesson {
  const { title, problem, aims, hardPoints } = stored;
  return { title, problem, aims, hardPoints, slides: slidesOf(stored).map(([, slide]) => slide) };
}

export const nextLessonNumber = (): number =>
  1 + Math.max(0, ...documents.all(LESSONS).map(([, { number }]) => number));

export function toStored({ slides, ...about }: Lesson, number: number, idOf = (_: number) => newId()): StoredLesson {
  const placed = slides.map((slide, position) => [idOf(position), { position, slide }]);
  return { number, ...about, slides: Object.fromEntries(placed), createdAt: Date.now() };
}

const numbered = (name: string) => documents.all(LESSONS).filter(([, { number }]) => String(number) === name);

/** What a link calls a lesson: its number, unless a lesson from another tab or computer has that too. */
export function lessonName(id: string): string {
  const number = String(documents.get(LESSONS, id)?.number);
  return numbered(number).length === 1 ? number : id;
}

export const lessonNamed = (name: string): string => numbered(name)[0]?.[0] ?? name;
