// The slide that sends a class to Code, with the judge's checklist as the order in which to work.

import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { checklistOf } from '../../features/judging/judging.ts';
import type { WriteSlide } from '../../features/lesson/lesson.ts';
import { hasMessage, lookUp } from '../../ui/i18n/language.ts';

/** An empty source is the starter. Code keeps the draft that it replaces. */
export function openStarter({ game, language }: WriteSlide, send: Send): void {
  orNotice(send, { type: 'open', link: { route: `${game}/code`, params: { language, source: '' } } });
}

export function Rungs({ game }: { game: string }) {
  return (
    <ol class="ladder">
      {checklistOf(game).map(({ topic }) => {
        const goal = `lesson-${game}-rung-${topic}`;
        return (
          <li key={topic}>
            <b>{lookUp(`topic-${topic}`)}</b> {hasMessage(goal) && <span>{lookUp(goal)}</span>}
          </li>
        );
      })}
    </ol>
  );
}
