// The slide that sends a class to Code, with the judge's checklist as the order in which to work.

import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { checklistOf } from '../../features/judging/judging.ts';
import type { Lesson, WriteSlide } from '../../features/lesson/lesson.ts';
import { hasMessage, lookUp } from '../../ui/i18n/language.ts';

/**
 * A whole program begins from the starter, which an empty source stands for; Code keeps the draft that it replaces.
 * One rung is added to what the student has, and only the lesson's first says in which language.
 */
export function openCode({ slides }: Lesson, slide: WriteSlide, send: Send): void {
  const { game, language, rung, text } = slide;
  const isFirst = slides.find(({ kind }) => kind === 'write') === slide;
  const params = rung ? { rung, task: text, language: isFirst ? language : undefined } : { language, source: '' };
  orNotice(send, { type: 'open', link: { route: `${game}/code`, params } });
}

/** For one rung, only where it stands among the others. */
export function Rungs({ slide: { game, rung } }: { slide: WriteSlide }) {
  return (
    <ol class={rung ? 'row rung-trail' : 'ladder'}>
      {checklistOf(game).map(({ topic }) => {
        const goal = `lesson-${game}-rung-${topic}`;
        return (
          <li key={topic} aria-current={topic === rung ? 'step' : undefined}>
            <b>{lookUp(`topic-${topic}`)}</b>
            {!rung && hasMessage(goal) && <span>{lookUp(goal)}</span>}
          </li>
        );
      })}
    </ol>
  );
}
