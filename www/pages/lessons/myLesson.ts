// The teacher's own lesson, kept in this browser and shared by all its tabs.
import { computed, signal } from '@preact/signals';
import { contentKey } from '../../shell/core/core.ts';
import { attempt, refuse } from '../../shell/core/errors.ts';
import type { Game } from '../../shell/game/game.ts';
import { recall, remember, watch } from '../../shell/storage/storage.ts';
import { type Lesson, parseLesson, printLesson, type Slide } from './lesson.ts';

const KEY = 'lesson';
/** No more can be added. A longer lesson from elsewhere still opens. */
const MOST_SLIDES = 200;
const EMPTY: Lesson = { title: '', slides: [] };

const keyOf = (text: string): string => contentKey(new TextEncoder().encode(text));

export class MyLesson {
  private readonly text = signal(recall('localStorage', KEY) ?? '');
  /** False once the browser has refused to store it, when only this tab has the latest. */
  readonly isStored = signal(true);
  readonly lesson = computed(() => attempt(() => parseLesson(this.text.value, this.games)).value ?? EMPTY);

  constructor(private readonly games: Game[]) {
    watch(KEY, () => this.refresh());
  }

  /** Edits the lesson as it is stored now, which another tab may have changed. Throws if it grows too large. */
  change(edit: (lesson: Lesson) => Lesson): void {
    this.refresh();
    const [before, old] = [this.lesson.peek(), this.text.peek()];
    const after = edit(before);
    if (after.slides.length > Math.max(MOST_SLIDES, before.slides.length))
      refuse('lesson-full', { limit: MOST_SLIDES });
    const text = printLesson(after);
    // What a newer Leitai stored cannot be read here, but must not be lost either.
    if (old && before === EMPTY) remember('localStorage', 'lesson-unread', old);
    this.text.value = text;
    this.isStored.value = remember('localStorage', KEY, text);
  }

  /** Says whether the browser stored it. */
  append({ title, slides }: Lesson): boolean {
    this.change((mine) => ({ title: mine.title || title, slides: [...mine.slides, ...slides] }));
    return this.isStored.peek();
  }

  /** Removes the last copy of each stored slide, wherever it has been moved. One that has been edited stays. */
  takeOut(copies: Slide[]): void {
    this.changeSlides((slides) => {
      for (const copy of copies) {
        const index = slides.map((slide) => JSON.stringify(slide)).lastIndexOf(JSON.stringify(copy));
        if (index >= 0) slides.splice(index, 1);
      }
    });
  }

  changeSlides(edit: (slides: Slide[]) => void): void {
    this.change(({ title, slides: [...slides] }) => {
      edit(slides);
      return { title, slides };
    });
  }

  /** The lesson as a link holds it. The tab remembers that this text was its own. */
  snapshot(): string {
    this.refresh();
    const text = printLesson(this.lesson.peek());
    remember('sessionStorage', 'lesson-shown', keyOf(text));
    return text;
  }

  /** Whether `text` is a snapshot of this lesson, which has changed since. */
  isStale(text: string): boolean {
    this.refresh();
    return recall('sessionStorage', 'lesson-shown') === keyOf(text) && text !== printLesson(this.lesson.peek());
  }

  private refresh(): void {
    if (this.isStored.peek()) this.text.value = recall('localStorage', KEY) ?? '';
  }
}
