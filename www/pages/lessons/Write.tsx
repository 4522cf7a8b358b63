// The slide that sends a class to Code, with the judge's checklist as the order in which to work.

import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { checklistOf } from '../../features/judging/judging.ts';
import type { WriteSlide } from '../../features/lesson/lesson.ts';
import { hasMessage, lookUp } from '../../ui/i18n/language.ts';
import type { LessonProgress } from './progress.ts';
import type { LessonsIntent } from './state.ts';

/**
 * A lesson begins from the starter, which an empty source stands for, so that no class sees the last one's program.
 * Code keeps the draft that it replaces. Each later rung is added to what the student has.
 */
export function openCode({ isCoding }: LessonProgress, slide: WriteSlide, send: Send<LessonsIntent>): void {
  const { game, language, rung, text } = slide;
  const starter = rung && isCoding ? {} : { language, source: '' };
  if (rung) send({ type: 'beginCoding' });
  orNotice(send, { type: 'open', link: { route: `${game}/code`, params: { ...starter, rung, task: rung && text } } });
}

/** For one rung, only where it stands among the others. */
export function Rungs({ slide: { game, rung } }: { slide: WriteSlide }) {
  return (
    <ol class={rung ? 'row rung-trail' : 'ladder'}>
      {checklistOf(game).map(({ topic }) => {
        const goal = `lesson-${game}-rung-${topic}`;
        return (
          <li key={topic} aria-current={topic === rung ? 'step' : undefined}>
            <b>{lookUp(`topic-${topic}`)}</b> {!rung && hasMessage(goal) && <span>{lookUp(goal)}</span>}
          </li>
        );
      })}
    </ol>
  );
}
