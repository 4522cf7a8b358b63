// A feedback slip for each student, to print or to send.
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { safeName, zipOf } from '../../../app/files/zip.ts';
import { type Task, titleOf } from '../../../features/statement/task.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Verdict } from '../class/MarksTable.tsx';
import type { ClassProps } from '../class/marking.ts';
import { type Row, studentName } from '../class/rows.ts';
import { fileStem } from './fileStem.ts';
import { asPage } from './standalone.ts';

interface SlipsProps extends ClassProps {
  /** What the teacher should know before printing. */
  notes: ComponentChildren;
  /** What a slip says under the student's mark. */
  detailsOf(row: Row): ComponentChildren;
}

function Slip({ row, task, children }: { row: Row; task: Task; children: ComponentChildren }) {
  const { score, mark } = row;
  return (
    <article class="card slip stack" data-name={studentName(row)}>
      <header class="row spread">
        <h2>{studentName(row)}</h2>
        <span class="soft">{titleOf(task)}</span>
      </header>
      <p class="row result">
        <Verdict row={row} />
        {score !== undefined && !row.isScoreOutdated && <b>{t('slip-score', { score })}</b>}
        {row.isLate && <span class="flag">{t('late')}</span>}
      </p>
      {mark.comment && <p class="teachers-words">{t('labelled', { label: t('slip-comment'), value: mark.comment })}</p>}
      {children}
    </article>
  );
}

export function Slips({ notes, detailsOf, ...props }: SlipsProps) {
  const { task, send, marking } = props;
  const box = useRef<HTMLElement>(null);
  const rows = marking.rows.filter(
    ({ verdict, mark }) => (verdict && verdict !== 'not-judged') || mark.comment || mark.score !== undefined,
  );
  const outdated = rows.filter(({ isScoreOutdated }) => isScoreOutdated);
  const save = () => {
    const names = new Set<string>();
    const files = [...(box.current?.querySelectorAll<HTMLElement>('.slip') ?? [])].map((slip, i) => {
      const title = slip.dataset.name ?? '';
      const name = safeName(title) + (names.has(safeName(title)) ? `-${i + 1}` : '');
      names.add(name);
      return { name: `${name}.html`, text: asPage(slip, title) };
    });
    send({ type: 'save', name: `${fileStem('file-slips', props)}.zip`, content: zipOf(files) });
  };
  return (
    <main ref={box} class="page slips" tabIndex={-1}>
      <header class="row unprinted">
        <Button icon="back" label={t('homework-back')} onClick={() => send({ type: 'show' })} />
        <h1>{t('slips')}</h1>
        <Button primary label={t('print')} onClick={() => print()} />
        <Button label={t('slips-save')} onClick={save} />
      </header>
      {notes}
      {outdated.length > 0 && (
        <p class="differences unprinted" role="alert">
          {t('slips-outdated', { students: outdated.map(studentName).join(' · ') })}
        </p>
      )}
      {rows.map((row) => (
        <Slip key={row.key} row={row} task={task}>
          {detailsOf(row)}
        </Slip>
      ))}
    </main>
  );
}
