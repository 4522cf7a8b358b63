// What comes of an assignment: a sheet, a students' copy of the page, and a file to keep.
import { saveStudentsCopy } from '../../../shell/files/offline.ts';
import { safeName } from '../../../shell/files/zip.ts';
import type { Game } from '../../../shell/game/game.ts';
import { t } from '../../../shell/i18n/language.ts';
import { fitsLink } from '../../../shell/storage/largeInputs.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { TextField } from '../../../shell/ui/Field.tsx';
import { Alert } from '../../../shell/ui/Text.tsx';
import type { Link } from '../../../shell/url/link.ts';
import { nameOf, printAssignment, titleOf } from '../assignment.ts';
import { printAssignmentFile } from '../class/record.ts';
import type { HomeworkProps } from '../state.ts';

export function HandOut({ state, drafts, send, game }: HomeworkProps & { game: Game }) {
  const { rules, title, note, store } = state;
  const params = printAssignment(state);
  const isPending = !!drafts.in && state.seed === undefined;
  const pages = rules ? [game.id, `${game.id}/problem`, `${game.id}/code`] : [];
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
        placeholder={nameOf(state)}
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
      {'output' in game.homework && <p class="notes">{t('out-honest')}</p>}
    </>
  );
}
