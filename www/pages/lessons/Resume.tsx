// A student's place in a lesson outlives the browser, and is offered when they open the lesson again.
import { useLayoutEffect } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { keyOf } from '../../features/documents/assignments.ts';
import { myProgress } from '../../features/student/student.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { printProgress, stopIndex, stopsOf } from './progress.ts';
import type { LessonsIntent, OpenLesson } from './state.ts';

export function Resume({ open: { source, lesson, progress }, send }: { open: OpenLesson; send: Send<LessonsIntent> }) {
  const name = `lesson/${keyOf(source)}`;
  const stops = stopsOf(lesson, true);
  const index = stopIndex(stops, progress);
  useLayoutEffect(() => {
    if (index > 0) myProgress().set(name, index < stops.length - 1 ? printProgress(progress, lesson) : undefined);
  }, [progress]);
  const left = index === 0 && myProgress().get(name);
  return left ? (
    <Button
      class="resume"
      icon="forward"
      label={t('lesson-resume')}
      onClick={() => orNotice(send, { type: 'show', params: { ...source, ...left } })}
    />
  ) : null;
}
