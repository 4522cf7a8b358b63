// The class's results: the mistakes ranked, and a row for each student.
import { useSignal } from '@preact/signals';
import type { Report, Row, Verdict } from '../../shell/core/core.ts';
import { saveCsv } from '../../shell/files/files.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { Button, Dialog } from '../../shell/ui/controls.tsx';
import { Findings, summary, VerdictMark } from './Findings.tsx';
import type { Task } from './jobs.ts';

const VERDICTS: Verdict[] = ['accepted', 'other-reading', 'wrong', 'unreadable'];
/** More rows than this wait to be asked for, so that the largest class appears at once. */
const PAGE = 600;

const statusOf = ({ status }: Row) => (status === 'present' ? '' : t(`status-${status}`));

function saveMarks(rows: Row[]): void {
  const headings = (['student', 'name', 'file', 'status', 'verdict', 'explanation'] as const).map((id) =>
    t(`column-${id}`),
  );
  const cells = (row: Row) => [
    row.student.number,
    row.student.name,
    row.file,
    statusOf(row),
    ...(row.diagnosis ? [t(`verdict-${row.diagnosis.verdict}`), summary(row.diagnosis)] : ['', '']),
  ];
  saveCsv('marks.csv', [headings, ...rows.map(cells)]);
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

export function Marks({ task, report }: { task: Task; report: Report }) {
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
        <Button label={t('save-marks')} onClick={() => saveMarks(rows)} />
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
          {rows.slice(0, shown.value).map((row) => (
            <tr key={`${row.student.number} ${row.file}`}>
              <th scope="row" title={row.file}>
                {row.student.number} {row.student.name}{' '}
                {row.status !== 'present' && <span class="standing assumed">{statusOf(row)}</span>}
              </th>
              <td>{row.diagnosis && <VerdictMark verdict={row.diagnosis.verdict} />}</td>
              <td>
                {row.diagnosis?.difference ? (
                  <Button class="link" label={summary(row.diagnosis)} onClick={() => (opened.value = row)} />
                ) : (
                  row.diagnosis && summary(row.diagnosis)
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown.value && (
        <Button label={t('show-more', { count: rows.length - shown.value })} onClick={() => (shown.value += PAGE)} />
      )}
      {opened.value?.diagnosis && (
        <Dialog title={opened.value.file} onClose={() => (opened.value = undefined)}>
          <Findings task={task} diagnosis={opened.value.diagnosis} />
        </Dialog>
      )}
    </>
  );
}
