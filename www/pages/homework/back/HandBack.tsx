// The ways in which marks go back to the class.
import type { Send } from '../../../app/session/intents.ts';
import { orNotice } from '../../../app/session/notices.ts';
import { RouteLink } from '../../../app/session/RouteLink.tsx';
import type { AddLesson } from '../../../features/lesson/lesson.ts';
import { isArena } from '../../../features/statement/problem.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Way } from '../../../ui/Way.tsx';
import type { ClassProps } from '../class/marking.ts';
import { batchAt } from '../state/kept.ts';
import type { HomeworkIntent } from '../state/update.ts';
import { reviewLesson } from './review.ts';

export function HandBack({ state, task, send, marking: { rows, groups, isCurrent } }: ClassProps) {
  if (!batchAt(state).delivery) return <p class="notes">{t('back-nothing')}</p>;
  const teachable = groups.filter(({ isTeachable }) => isTeachable);
  const open = rows.filter(({ isOpen }) => isOpen).length;
  const review = () => {
    if (!teachable.length) return void send({ type: 'notice', notice: { content: { message: 'review-none' } } });
    const lesson = reviewLesson(task, teachable, rows);
    send({ type: 'open', link: { route: 'lessons', params: {} } });
    orNotice(send as Send<AddLesson | HomeworkIntent>, { type: 'addLesson', lesson });
  };
  return (
    <>
      {open > 0 && <p class="differences">{t('back-open', { count: open })}</p>}
      <Way about={t('slips-about')}>
        <Button
          primary
          label={t('slips')}
          disabled={!isCurrent}
          onClick={() => send({ type: 'show', view: 'slips' })}
        />
      </Way>
      {!isArena(task.problem) && (
        <Way about={t('review-about')}>
          <Button label={t('review-make')} disabled={!isCurrent} onClick={review} />
        </Way>
      )}
      <Way about={t('gradebook-about')}>
        <RouteLink class="button" route="teach" params={{ class: batchAt(state).classId }} send={send}>
          {t('gradebook')}
        </RouteLink>
      </Way>
    </>
  );
}
