import { t } from '../../shell/i18n/language.ts';
import { notify } from '../../shell/session/notices.ts';
import { show } from '../../shell/session/session.ts';
import { Button } from '../../shell/ui/controls.tsx';
import type { Params } from '../../shell/url/link.ts';
import { keepMine, type Lesson, mine } from './lesson.ts';

/** The ways to use the lesson that `params` name. */
export function LessonActions({ params, disabled }: { params: () => Params; disabled?: boolean }) {
  const open = (view?: string) => () => show({ route: 'lessons', params: { ...params(), view } });
  return (
    <>
      <Button primary icon="play" label={t('lesson-start')} disabled={disabled} onClick={open()} />
      <Button label={t('worksheet')} disabled={disabled} onClick={open('worksheet')} />
      <Button label={t('answer-key')} disabled={disabled} onClick={open('key')} />
    </>
  );
}

/** Adds to the teacher's own lesson, which keeps what it has. */
export function copyToMine({ title, slides }: Lesson): void {
  const problem = keepMine({ title: mine.peek().title || title, slides: [...mine.peek().slides, ...slides] });
  if (problem) notify(problem);
  else show({ route: 'lessons', params: {} });
}
