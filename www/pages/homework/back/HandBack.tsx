// The ways in which marks leave the page.
import { csvText } from '../../../app/files/save.ts';
import { safeName } from '../../../app/files/zip.ts';
import type { Send } from '../../../app/session/intents.ts';
import { orNotice } from '../../../app/session/notices.ts';
import type { AddLesson } from '../../../features/lesson/lesson.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { verdictName } from '../../../ui/Verdict.tsx';
import type { ClassProps } from '../class/marking.ts';
import { isAsked, isOpen, type Row } from '../class/rows.ts';
import { briefOf, groupsOf } from '../class/trouble.ts';
import { type Assignment, printAssignment, titleOf } from '../state/assignment.ts';
import { printMarksFile } from '../state/record.ts';
import type { HomeworkIntent } from '../state/state.ts';
import { reviewLesson } from './review.ts';

const COLUMNS = ['student', 'name', 'file', 'status', 'verdict', 'score', 'explanation', 'comment'] as const;

function statusOf(row: Row, hasList: boolean): string {
  if (!row.files.length) return t('status-missing');
  if (isAsked(row, hasList)) return t(row.entry.standing === 'unlisted' ? 'status-unlisted' : 'status-asked');
  return row.rivals.length > 1 ? t('status-duplicate') : '';
}

function csvOf(rows: Row[], assignment: Assignment, hasList: boolean): string {
  const cells = (row: Row) => [
    row.entry.student.number,
    row.entry.student.name,
    (row.rivals[0] ?? row.files[0])?.path ?? '',
    statusOf(row, hasList),
    row.files.length ? verdictName(row.verdict ?? 'not-judged') : '',
    String(row.score ?? ''),
    briefOf(row, assignment),
    row.mark.comment ?? '',
  ];
  return csvText([COLUMNS.map((name) => t(`column-${name}`)), ...rows.map(cells)]);
}

export function HandBack({ state, send, marking: { rows, roster, run } }: ClassProps) {
  // The table on screen is the last one until the next is ready.
  const isStale = !run.result;
  const save = (ending: string, content: string) =>
    send({ type: 'save', name: `${safeName(t('file-marks', { title: titleOf(state) }))}.${ending}`, content });
  const groups = groupsOf(rows, state).filter(({ trouble }) => trouble.isMistake);
  const open = rows.filter((row) => isOpen(row, roster.length > 0)).length;
  const saveScores = () => {
    save('csv', csvOf(rows, state, roster.length > 0));
    if (open) send({ type: 'notice', notice: { content: { message: 'marks-open', args: { count: open } } } });
  };
  const review = () => {
    if (!groups.length) return void send({ type: 'notice', notice: { content: { message: 'review-none' } } });
    const lesson = reviewLesson(state, groups, rows);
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
