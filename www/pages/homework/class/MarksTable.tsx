// The class's results: grouped by what went wrong, and a row for each student.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Checklist } from '../../../features/judging/Checklist.tsx';
import { Button } from '../../../ui/Button.tsx';
import { lookUp, t } from '../../../ui/i18n/language.ts';
import { VerdictMark, verdictName } from '../../../ui/Verdict.tsx';
import { CommentBox, dated, OldScore, OwnerChoice, RivalChoice, ScoreBox } from './Controls.tsx';
import type { ClassProps } from './marking.ts';
import { isAsked, isScoreOld, type Row, studentName } from './rows.ts';
import { briefOf, type Group, groupsOf } from './trouble.ts';

/** More rows than this wait to be asked for, so that the largest class appears at once. */
const PAGE = 600;
/** Each question lists the whole class, so only this many are put at a time. */
const MOST_ASKED = 50;
const FIRST_VERDICTS = ['accepted', 'other-reading', 'wrong'];

/** It counts students, and not files. */
function summaryOf(rows: Row[], asked: Row[]): string {
  const students = rows.filter((row) => !asked.includes(row));
  const verdicts = new Set([...FIRST_VERDICTS, ...students.flatMap(({ verdict }) => verdict ?? [])]);
  const counts: [string, Row[]][] = [
    ...[...verdicts].map((code): [string, Row[]] => [
      verdictName(code),
      students.filter((row) => row.verdict === code),
    ]),
    [t('status-missing'), students.filter(({ files }) => !files.length)],
    [t('status-asked'), asked],
  ];
  return counts.flatMap(([label, own]) => (own.length ? t('labelled', { label, value: own.length }) : [])).join(' · ');
}

function Groups({ groups, chosen, onChoose }: { groups: Group[]; chosen?: Group; onChoose(name?: string): void }) {
  const most = groups[0]?.rows.length;
  if (!most) return null;
  return (
    <ul class="groups" aria-label={t('groups')}>
      {groups.map(({ name, rows }) => (
        <li key={name}>
          <button
            type="button"
            aria-pressed={name === chosen?.name}
            onClick={() => onChoose(name === chosen?.name ? undefined : name)}
          >
            <span>{name}</span>
            <b>{rows.length}</b>
            <i style={{ width: `${(100 * rows.length) / most}%` }} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Verdict({ row: { verdict, files, source, failure } }: { row: Row }) {
  if (verdict) return <VerdictMark code={verdict} />;
  const waits = source && !failure ? 'status-waiting' : 'verdict-not-judged';
  return <span class="soft">{t(files.length ? waits : 'status-missing')}</span>;
}

type RowProps = ClassProps & { row: Row; isAsked: boolean };

/** Typing in one row must not draw all the others again. */
function StudentRow(props: RowProps) {
  const { entry, rivals, judgement, failure, mark } = props.row;
  return useMemo(
    () => <Cells {...props} />,
    [entry, rivals, judgement, failure, mark.score, mark.basis, mark.comment, props.isAsked],
  );
}

function Cells({ state, send, marking, row, isAsked }: RowProps) {
  const { entry, files, rivals, judgement } = row;
  const [own, file] = [{ store: state.store, row }, rivals[0] ?? files[0]];
  return (
    <tr
      class={isAsked ? 'asked' : undefined}
      data-testid="student-row"
      data-student={entry.student.number}
      data-verdict={row.verdict}
    >
      <th scope="row">
        {file ? (
          <Button class="link" label={studentName(row)} onClick={() => send({ type: 'show', row: row.number })} />
        ) : (
          studentName(row)
        )}
        {entry.standing === 'unlisted' && <p class="small">{t('status-unlisted')}</p>}
        {isAsked && <OwnerChoice {...own} marking={marking} />}
      </th>
      <td>
        <Verdict row={row} />
        {judgement && judgement.verdict !== 'build-failed' && <Checklist {...judgement} />}
      </td>
      <td>
        <p>{briefOf(row, state)}</p>
        {row.diagnosis && state.store.decisions.peek().prefers === 'programs' && !row.others.length && (
          <p class="bad small">{t('answer-only')}</p>
        )}
        {isScoreOld(row) && <OldScore {...own} />}
        {rivals.length > 1 ? (
          <RivalChoice {...own} />
        ) : (
          file && (
            <p class="soft small file" title={file.path}>
              {dated({ ...file, modified: '' })}
              {files.length > 1 && ` ${t('attachments', { count: files.length - 1 })}`}
            </p>
          )
        )}
      </td>
      <td>
        <ScoreBox {...own} />
      </td>
      <td>
        <CommentBox {...own} />
      </td>
    </tr>
  );
}

export function MarksTable({ children, ...props }: ClassProps & { children: ComponentChildren }) {
  const { rows, roster } = props.marking;
  const [shown, chosenName] = [useSignal(PAGE), useSignal<string | undefined>(undefined)];
  const asked = rows.filter((row) => isAsked(row, roster.length > 0));
  const askedNow = asked.slice(0, MOST_ASKED);
  const groups = groupsOf(rows, props.state);
  const chosen = groups.find(({ name }) => name === chosenName.value);
  const rungs = rows.find(({ judgement }) => judgement)?.judgement?.rungs;
  const topics = rungs?.map(({ topic }) => lookUp(`topic-${topic}`)).join(' · ');
  const listed = chosen?.rows ?? [...asked, ...rows.filter((row) => !asked.includes(row))];
  return (
    <>
      <p class="outcome" role="status">
        {summaryOf(rows, asked)}
      </p>
      <Groups groups={groups} chosen={chosen} onChoose={(name) => (chosenName.value = name)} />
      {children}
      {asked.length > 0 && <p class="differences">{t('owners-asked', { count: asked.length })}</p>}
      {chosen && (
        <p class="small">
          {t('group-shown', { name: chosen.name })}{' '}
          <Button class="link" label={t('group-all')} onClick={() => (chosenName.value = undefined)} />
        </p>
      )}
      {topics && <p class="soft small rungs-legend">{t('rungs-legend', { topics })}</p>}
      <table class="plain marks-table">
        <thead>
          <tr>
            {(['student', 'verdict', 'explanation', 'score', 'comment'] as const).map((name) => (
              <th key={name} scope="col" class={`column-${name}`}>
                {t(`column-${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.slice(0, shown.value).map((row) => (
            <StudentRow key={row.key} {...props} row={row} isAsked={askedNow.includes(row)} />
          ))}
        </tbody>
      </table>
      {listed.length > shown.value && (
        <Button label={t('show-more', { count: listed.length - shown.value })} onClick={() => (shown.value += PAGE)} />
      )}
    </>
  );
}
