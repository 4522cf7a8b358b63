// The teacher's own lessons, kept in this browser and shared by all its tabs. Each has a number, from 1.
import { computed, signal } from '@preact/signals';
import { attempt, refuse } from '../../core/errors.ts';
import { recall, remember, watch } from '../../core/storage.ts';
import type { Game } from '../../features/game/game.ts';
import { type Lesson, printLesson, type Slide } from '../../features/lesson/lesson.ts';
import { parseLesson } from '../../features/lesson/read.ts';
import { range } from '../../ui/numbers.ts';

/** The most slides that the editor adds. A longer lesson from elsewhere still opens. */
const MOST_SLIDES = 200;
const LAST_NUMBER = 'lesson-last';
const REMOVED = 'lesson-removed';

const keyOf = (id: number): string => (id === 1 ? 'lesson' : `lesson-${id}`);

export class MyLessons {
  /** What the browser refused to store, which only this tab has. */
  private readonly unstored = new Map<number, string>();
  private readonly changes = signal(0);
  /** A lesson that a newer Leitai stored is not listed, and is left untouched. */
  readonly all = computed(() => {
    void this.changes.value;
    return range(1, this.lastId()).flatMap((id) => {
      const lesson = this.read(id);
      return lesson ? [{ id, lesson, isStored: !this.unstored.has(id) }] : [];
    });
  });

  constructor(private readonly games: Game[]) {
    watch(() => this.changes.value++);
  }

  /** The lesson as it is stored now, since another tab may have changed it. Throws if it has gone. */
  get(id: number): Lesson {
    return this.read(id) ?? refuse('lesson-gone');
  }

  /** Returns its number. */
  add(lesson: Lesson): number {
    const id = this.text(1) || this.lastId() > 1 ? this.lastId() + 1 : 1;
    this.put(id, lesson);
    remember('localStorage', LAST_NUMBER, String(id));
    return id;
  }

  /** Without a lesson, removes it. Throws if it is too large. */
  put(id: number, lesson: Lesson | undefined): void {
    const text = lesson ? printLesson(lesson) : '';
    if (remember('localStorage', keyOf(id), text)) this.unstored.delete(id);
    else this.unstored.set(id, text);
    this.changes.value++;
  }

  /** The last one removed is kept, so that even after a reload it can be brought back. */
  remove(id: number): void {
    if (this.get(id).slides.length) remember('localStorage', REMOVED, this.text(id));
    this.put(id, undefined);
  }

  lastRemoved(): Lesson | undefined {
    const text = recall('localStorage', REMOVED) ?? '';
    const isBack = range(1, this.lastId()).some((id) => this.text(id) === text);
    return isBack ? undefined : attempt(() => parseLesson(text, this.games)).value;
  }

  changeSlides(id: number, edit: (slides: Slide[]) => unknown): void {
    const lesson = this.get(id);
    const slides = [...lesson.slides];
    edit(slides);
    if (slides.length > Math.max(MOST_SLIDES, lesson.slides.length)) refuse('lesson-full', { limit: MOST_SLIDES });
    this.put(id, { ...lesson, slides });
  }

  private lastId(): number {
    return Math.max(1, Number(recall('localStorage', LAST_NUMBER)) || 1, ...this.unstored.keys());
  }

  private text(id: number): string {
    return this.unstored.get(id) ?? recall('localStorage', keyOf(id)) ?? '';
  }

  private read(id: number): Lesson | undefined {
    return attempt(() => parseLesson(this.text(id), this.games)).value;
  }
}
