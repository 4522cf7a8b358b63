// The table of marks, as the command writes it.
import { csvText } from '../../../app/files/save.ts';
import type { Column } from '../../../core/core.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { verdictName } from '../../../ui/Verdict.tsx';
import type { ClassProps } from '../class/marking.ts';
import { explanationOf, type Row } from '../class/rows.ts';
import { fileStem } from './fileStem.ts';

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
  const late = rows.some(({ isLate }) => isLate) ? [t('late')] : [];
  const cells = (row: Row) => [
    ...columns.map((column) => String(CELLS[column](row) ?? '')),
    ...late.map((word) => (row.isLate ? word : '')),
  ];
  return csvText([[...columns.map((column) => t(`column-${column}`)), ...late], ...rows.map(cells)]);
}

export function SaveMarks(props: ClassProps) {
  const { send, marking } = props;
  const { rows, columns, isCurrent } = marking;
  const save = () => {
    const open = rows.filter(({ isOpen }) => isOpen).length;
    send({ type: 'save', name: `${fileStem('file-marks', props)}.csv`, content: csvOf(columns, rows) });
    if (open) send({ type: 'notice', notice: { content: { message: 'marks-open', args: { count: open } } } });
  };
  return <Button disabled={!isCurrent} label={t('save-marks')} onClick={save} />;
}
