// What an assignment can be turned into: a sheet, a students' copy of the page, and a file to keep.

import { safeName } from '../../../app/files/zip.ts';
import type { Link } from '../../../app/links/link.ts';
import { fitsLink } from '../../../app/storage/largeInputs.ts';
import { saveStudentsCopy } from '../../../app/storage/offline.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Alert } from '../../../ui/Text.tsx';
import { printAssignment, titleOf } from '../state/assignment.ts';
import { printAssignmentFile } from '../state/record.ts';
import type { HomeworkProps } from '../state/state.ts';

export function HandOut({ state, drafts, send }: HomeworkProps) {
  const { problem, rules, title, note, store } = state;
  const params = printAssignment(state);
  const isPending = !!drafts.in && state.seed === undefined;
  const pages = rules ? [problem.id, `${problem.id}/problem`, `${problem.id}/code`] : [];
  const links: Link[] = [
    { route: 'homework', params: { ...params, view: 'sheet' } },
    ...pages.map((route) => ({ route, params: { rules } })),
  ];
  const save = () => {
    const content = printAssignmentFile({ params, roster: store.record.roster });
    send({ type: 'save', name: `${safeName(t('file-assignment', { title: titleOf(state) }))}.json`, content });
  };
  const ways = [
    ['out-sheet', () => send({ type: 'show', view: 'sheet' })],
    ['out-copy', () => saveStudentsCopy(send, links)],
    ['out-file', save],
  ] as const;
  return (
    <>
      <TextField
        label={t('out-title')}
        placeholder={t(problem.name)}
        value={title}
        onCommit={(text) => send({ type: 'options', options: { title: text } })}
      />
      <TextField
        rows={3}
        label={t('out-note')}
        value={note}
        onCommit={(text) => send({ type: 'options', options: { note: text } })}
      />
      {!!store.files.value?.length && <p class="differences">{t('out-has-class')}</p>}
      {isPending && <p class="differences">{t('input-not-in-use')}</p>}
      <Alert error={fitsLink(params) ? undefined : { message: 'out-too-large' }} />
      {ways.map(([name, onClick]) => (
        <div key={name} class="way">
          <Button
            primary={name === 'out-sheet'}
            label={t(name)}
            disabled={isPending || (name === 'out-copy' && !fitsLink(params))}
            onClick={onClick}
          />
          <p class="small">{t(`${name}-about`)}</p>
        </div>
      ))}
      {problem.answer && <p class="notes">{t('out-honest')}</p>}
    </>
  );
}
