// The class's results: the mistakes ranked, and a row for each student.
import { useSignal } from '@preact/signals';
import type { Marks as ClassMarks, Report, Row, TableCell, TableColumn, Verdict } from '../../shell/core/core.ts';
import { csvText } from '../../shell/files/save.ts';
import { explain, lookUp, t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Dialog } from '../../shell/ui/Dialog.tsx';
import { Findings, VerdictMark } from './Findings.tsx';
import type { Assignment } from './marker.ts';

const VERDICTS: Verdict[] = ['accepted', 'other-reading', 'wrong', 'unreadable'];
/** More rows than this wait to be asked for, so that the largest class appears at once. */
const PAGE = 600;

function cellText(cell: TableCell | undefined): string {
  switch (cell?.kind) {
    case undefined:
    case 'empty':
      return '';
    case 'text':
    case 'score':
      return String(cell.value);
    case 'status':
      return cell.value === 'present' ? '' : t(`status-${cell.value}`);
    case 'verdict':
      return lookUp(`verdict-${cell.value.code}`);
    case 'summary': {
      const summary = cell.value;
      if (summary.kind === 'unreadable') return explain(summary.value);
      if (summary.kind === 'unexplained') return t('unexplained');
      return summary.value.map((ids) => ids.map((id) => lookUp(id)).join(' + ')).join(t('or'));
    }
  }
}

function csvOf({ columns, rows }: ClassMarks['table']): string {
  return csvText([columns.map((column) => t(`column-${column}`)), ...rows.map((row) => row.map(cellText))]);
}

function Ranking({ report: { ranking, unexplained } }: { report: Report }) {
  const most = Math.max(1, unexplained, ...ranking.map(({ certain, possible }) => certain + possible));
  const rows = [
    ...ranking.map((tally) => ({ ...tally, name: lookUp(`mistake-${tally.id}`) })),
    ...(unexplained ? [{ name: t('unexplained'), certain: unexplained, possible: 0 }] : []),
  ];
  if (!rows.length) return null;
  return (
    <table class="plain ranking">
      <thead>
        <tr>
          <th scope="col">{t('column-mistake')}</th>
          <th scope="col">{t('column-certain')}</th>
          <th scope="col">{t('column-possible')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, certain, possible }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{certain}</td>
            <td>{possible || ''}</td>
            <td class="bar">
              <i style={{ width: `${(100 * certain) / most}%` }} />
              <i style={{ width: `${(100 * possible) / most}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** On screen the table's columns are folded into three. */
function StudentRow({ row, text, onOpen }: { row: Row; text(column: TableColumn): string; onOpen(): void }) {
  return (
    <tr>
      <th scope="row" title={text('file')}>
        {text('student')} {text('name')} {text('status') && <span class="standing assumed">{text('status')}</span>}
      </th>
      <td>{row.diagnosis && <VerdictMark code={row.diagnosis.verdict} />}</td>
      <td>
        {row.diagnosis?.difference ? (
          <Button class="link" label={text('explanation')} onClick={onOpen} />
        ) : (
          text('explanation')
        )}
      </td>
    </tr>
  );
}

export function Marks({
  assignment,
  marks: { report, table },
  send,
}: {
  assignment: Assignment;
  marks: ClassMarks;
  send: Send;
}) {
  const { rows } = report;
  const opened = useSignal<Row | undefined>(undefined);
  const shown = useSignal(PAGE);
  const counts = VERDICTS.map((verdict): [string, number] => [
    t(`verdict-${verdict}`),
    rows.filter((row) => row.diagnosis?.verdict === verdict).length,
  ]);
  counts.push([t('status-missing'), rows.filter(({ status }) => status === 'missing').length]);
  return (
    <>
      <div class="row spread">
        <p class="outcome" role="status">
          {counts.flatMap(([label, value]) => (value ? t('labelled', { label, value }) : [])).join(' · ')}
        </p>
        <Button
          label={t('save-marks')}
          onClick={() => send({ type: 'save', name: 'marks.csv', content: csvOf(table) })}
        />
      </div>
      <Ranking report={report} />
      <table class="plain marks-table">
        <thead>
          <tr>
            <th scope="col">{t('column-student')}</th>
            <th scope="col">{t('column-verdict')}</th>
            <th scope="col">{t('column-explanation')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown.value).map((row, i) => (
            <StudentRow
              key={`${row.student.number} ${row.file}`}
              row={row}
              text={(column) => cellText(table.rows[i]?.[table.columns.indexOf(column)])}
              onOpen={() => (opened.value = row)}
            />
          ))}
        </tbody>
      </table>
      {rows.length > shown.value && (
        <Button label={t('show-more', { count: rows.length - shown.value })} onClick={() => (shown.value += PAGE)} />
      )}
      {opened.value?.diagnosis && (
        <Dialog title={opened.value.file} onClose={() => (opened.value = undefined)}>
          <Findings assignment={assignment} send={send} diagnosis={opened.value.diagnosis} />
        </Dialog>
      )}
    </>
  );
}
