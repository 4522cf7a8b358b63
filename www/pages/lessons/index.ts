import { numberIn } from '../../shell/core/core.ts';
import { refuse } from '../../shell/core/errors.ts';
import type { Page } from '../../shell/game/game.ts';
import { Lessons } from './Lessons.tsx';
import { lessonOf } from './lesson.ts';

export const lessons: Page = {
  id: 'lessons',
  check(params) {
    const lesson = lessonOf(params);
    if (!lesson) return;
    if (!lesson.slides.length) refuse('lesson-empty');
    numberIn('slide', params.slide ?? '1', 1, lesson.slides.length);
    numberIn('stage', params.stage ?? '0', 0, 2);
  },
  View: Lessons,
};
