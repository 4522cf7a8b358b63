// The ways in which marks leave the page.
import { csvText } from '../../../app/files/save.ts';
import { safeName } from '../../../app/files/zip.ts';
import type { Send } from '../../../app/session/intents.ts';
import { orNotice } from '../../../app/session/notices.ts';
import type { Column } from '../../../core/core.ts';
import type { AddLesson } from '../../../features/lesson/lesson.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { verdictName } from '../../../ui/Verdict.tsx';
import type { ClassProps } from '../class/marking.ts';
import { explanationOf, type Row } from '../class/rows.ts';
import { printAssignment, titleOf } from '../state/assignment.ts';
import { printMarksFile } from '../state/record.ts';
import type { HomeworkIntent } from '../state/state.ts';
import { reviewLesson } from './review.ts';

const CELLS: Record<Column, (row: Row) => string | number | undefined> = {
  student: ({ student }) => student.number,
  name: ({ student }) => student.name,
  file: ({ file }) => file?.path,
  status: ({ status }) => (status === 'present' ? '' : t(`status-${status}`)),
  verdict: ({ verdict }) => verdict && verdictName(verdict),
  score: ({ score }) => score,
  explanation: explanationOf,
  comment: ({ comment }) => comment,
  'failing-input': ({ failingInput }) => failingInput,
};

function csvOf(columns: Column[], rows: Row[]): string {
  const cells = (row: Row) => columns.map((column) => String(CELLS[column](row) ?? ''));
  return csvText([columns.map((column) => t(`column-${column}`)), ...rows.map(cells)]);
}

export function HandBack({ state, send, marking: { rows, groups, columns, run } }: ClassProps) {
  // The table on screen is the last one until the next is ready.
  const isStale = !run.result;
  const save = (ending: string, content: string) =>
    send({ type: 'save', name: `${safeName(t('file-marks', { title: titleOf(state) }))}.${ending}`, content });
  const teachable = groups.filter(({ isTeachable }) => isTeachable);
  const open = rows.filter(({ isOpen }) => isOpen).length;
  const saveScores = () => {
    save('csv', csvOf(columns, rows));
    if (open) send({ type: 'notice', notice: { content: { message: 'marks-open', args: { count: open } } } });
  };
  const review = () => {
    if (!teachable.length) return void send({ type: 'notice', notice: { content: { message: 'review-none' } } });
    const lesson = reviewLesson(state, teachable, rows);
    send({ type: 'open', link: { route: 'lessons', params: {} } });
    orNotice(send as Send<AddLesson | HomeworkIntent>, { type: 'addLesson', lesson });
  };
  return (
    <div class="row hand-back">
      <Button primary disabled={isStale} label={t('save-marks')} onClick={saveScores} />
      <Button label={t('slips')} onClick={() => send({ type: 'show', view: 'slips' })} />
      <Button label={t('review-make')} disabled={isStale} onClick={review} />
      <Button
        label={t('save-class')}
        onClick={() => save('json', printMarksFile({ ...state.store.record, params: printAssignment(state) }))}
      />
    </div>
  );
}
