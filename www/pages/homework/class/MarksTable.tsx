// The class's results: grouped by what went wrong, and a row for each student.

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Group, Verdict as VerdictCode } from '../../../core/core.ts';
import { Checklist } from '../../../features/judging/Checklist.tsx';
import { quotedLine, reasonName } from '../../../features/judging/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { lookUp, t } from '../../../ui/i18n/language.ts';
import { VerdictMark, verdictName } from '../../../ui/Verdict.tsx';
import { awaitsSuspects } from '../state/programMarker.ts';
import { CommentBox, dated, EarlierMark, OldScore, OwnerChoice, RivalChoice, ScoreBox } from './Controls.tsx';
import type { ClassProps } from './marking.ts';
import { explanationOf, type Row, studentName } from './rows.ts';

/** More rows than this wait to be asked for, so that the largest class appears at once. */
const PAGE = 600;
/** Each question lists the whole class, so only this many are put at a time. */
const MOST_ASKED = 50;
const FIRST_VERDICTS: VerdictCode[] = ['accepted', 'other-reading', 'no-fouls', 'wrong', 'fouled'];

/** It counts students, and not files. */
function summaryOf(rows: Row[], asked: Row[]): string {
  const students = rows.filter((row) => !asked.includes(row));
  const verdicts = new Set([...FIRST_VERDICTS, ...students.flatMap(({ verdict }) => verdict ?? [])]);
  const counts: [string, Row[]][] = [
    ...[...verdicts].map((code): [string, Row[]] => [
      verdictName(code),
      students.filter((row) => row.verdict === code),
    ]),
    [t('late'), students.filter(({ isLate }) => isLate)],
    [t('status-missing'), students.filter(({ files }) => !files.length)],
    [t('status-owner-unknown'), asked],
  ];
  return counts.flatMap(([label, { length }]) => (length ? t('labelled', { label, value: length }) : [])).join(' · ');
}

function Groups({
  groups,
  chosen,
  onChoose,
}: {
  groups: Group[];
  chosen?: string | undefined;
  onChoose(name?: string): void;
}) {
  const most = groups[0]?.rows.length;
  if (!most) return null;
  return (
    <ul class="groups" aria-label={t('groups')}>
      {groups
        .map(({ reason, rows }) => ({ name: reasonName(reason), rows }))
        .map(({ name, rows }) => (
          <li key={name}>
            <button
              type="button"
              aria-pressed={name === chosen}
              onClick={() => onChoose(name === chosen ? undefined : name)}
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

export function Verdict({ row: { verdict, isWaiting } }: { row: Row }) {
  if (verdict && verdict !== 'not-judged') return <VerdictMark code={verdict} />;
  const unmarked = isWaiting ? 'status-waiting' : 'status-missing';
  return <span class="soft">{verdict ? verdictName(verdict) : t(unmarked)}</span>;
}

type RowProps = ClassProps & { row: Row; isAsked: boolean; isAlike: boolean };

/** Typing in one row must not draw all the others again. */
function StudentRow(props: RowProps) {
  const { files, file, rivals, source, judgement, ...facts } = props.row;
  return useMemo(
    () => <Cells {...props} />,
    [
      props.marking.marked,
      props.marking.isCurrent,
      file,
      judgement,
      JSON.stringify(facts),
      props.isAsked,
      props.isAlike,
    ],
  );
}

function Cells({ assignment, send, marking, row, isAsked, isAlike }: RowProps) {
  const { file, files, rivals, judgement } = row;
  const controls = { send, row, marking };
  return (
    <tr
      class={isAsked ? 'asked' : undefined}
      data-testid="student-row"
      data-student={row.student.number}
      data-verdict={row.verdict}
    >
      <th scope="row">
        {file ? (
          <Button class="link" label={studentName(row)} onClick={() => send({ type: 'show', row: row.number })} />
        ) : (
          studentName(row)
        )}
        {row.status === 'unlisted' && <p class="small">{t('status-unlisted')}</p>}
        {row.isLate && <p class="flag">{t('late')}</p>}
        {isAlike && <p class="flag set-up">{t('copies-flag')}</p>}
        {isAsked && <OwnerChoice {...controls} />}
      </th>
      <td>
        <Verdict row={row} />
        {row.isProgram && judgement && judgement.verdict !== 'build-failed' && <Checklist {...judgement} />}
      </td>
      <td>
        <p>{explanationOf(row)}</p>
        {row.source && awaitsSuspects(judgement) && <p class="soft small">{t('suspects-looking')}</p>}
        {judgement?.suspects?.[0] && (
          <p class="small" data-testid="row-suspects">
            {t('row-suspects', { lines: judgement.suspects[0] })}{' '}
            <code>{quotedLine(row.source?.text ?? '', judgement.suspects[0])}</code>
          </p>
        )}
        {judgement && !row.isProgram && assignment.prefers === 'programs' && !row.hasBoth && (
          <p class="bad small">{t('answer-only')}</p>
        )}
        {row.isScoreOutdated && <OldScore {...controls} />}
        <EarlierMark {...controls} />
        {rivals.length > 1 ? (
          <RivalChoice {...controls} />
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
        <ScoreBox {...controls} />
      </td>
      <td>
        <CommentBox {...controls} />
      </td>
    </tr>
  );
}

interface TableProps extends ClassProps {
  /** The numbers of the students whose programs are too like another's. */
  alike: Set<string>;
  children: ComponentChildren;
}

export function MarksTable({ children, alike, ...props }: TableProps) {
  const { rows, groups } = props.marking;
  const [shown, chosenName] = [useSignal(PAGE), useSignal<string | undefined>(undefined)];
  const asked = rows.filter(({ needsOwner }) => needsOwner);
  const askedNow = asked.slice(0, MOST_ASKED);
  const chosen = groups.find(({ reason }) => reasonName(reason) === chosenName.value);
  const rungs = rows.find(({ isProgram, judgement }) => isProgram && judgement)?.judgement?.rungs;
  const topics = rungs?.map(({ topic }) => lookUp(`topic-${topic}`)).join(' · ');
  const listed = chosen?.rows.map((index) => rows[index] as Row) ?? [
    ...asked,
    ...rows.filter((row) => !asked.includes(row)),
  ];
  return (
    <>
      <p class="outcome" role="status">
        {summaryOf(rows, asked)}
      </p>
      <Groups groups={groups} chosen={chosenName.value} onChoose={(name) => (chosenName.value = name)} />
      {children}
      {asked.length > 0 && <p class="differences">{t('owners-asked', { count: asked.length })}</p>}
      {chosen && (
        <p class="small">
          {t('group-shown', { name: reasonName(chosen.reason) })}{' '}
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
            <StudentRow
              key={row.key}
              {...props}
              row={row}
              isAsked={askedNow.includes(row)}
              isAlike={alike.has(row.student.number)}
            />
          ))}
        </tbody>
      </table>
      {listed.length > shown.value && (
        <Button label={t('show-more', { count: listed.length - shown.value })} onClick={() => (shown.value += PAGE)} />
      )}
    </>
  );
}
