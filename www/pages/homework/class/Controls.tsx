// The teacher's controls on one row: whose it is, which file counts, its score and a comment.

import { useSignal } from '@preact/signals';
import { type ClassFile, handInName, numberIn, type Student } from '../../../core/core.ts';
import { attempt } from '../../../core/errors.ts';
import { Button } from '../../../ui/Button.tsx';
import { Form, Select, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { ClassStore } from '../state/store.ts';
import { choose, chooseToMark, giveTo, setMark } from './choices.ts';
import type { Marking } from './marking.ts';
import { type Row, studentName } from './rows.ts';

interface ControlProps {
  store: ClassStore;
  row: Row;
}

/** No student number has a space. */
const NOBODY = ' ';

/** Its folder and its name, with its date to the minute. */
export function dated({ path, modified }: ClassFile): string {
  const name = path.split('/').slice(-2).join('/');
  return modified ? `${name} (${modified.slice(0, 16)})` : name;
}

function OwnerByNumber({ store, row }: ControlProps) {
  const typed = useSignal('');
  const give = () => {
    const number = handInName(typed.value)?.replace('.txt', '');
    return number ? giveTo(store, row, number) : { message: 'bad-student-number', args: { text: typed.value } };
  };
  return (
    <Form class="row" onSubmit={give}>
      <TextField label={t('owner-number')} value={typed.value} onCommit={(text) => (typed.value = text)} />
      <Button label={t('owner-give')} />
    </Form>
  );
}

/** The likeliest come first, and then those who have handed nothing in. */
export function OwnerChoice({ store, row, marking }: ControlProps & { marking: Marking }) {
  const missing = marking.rows.filter(({ files }) => !files.length).map(({ student }) => student);
  const option = ({ number, name }: Student): [string, string] => [number, `${number} ${name}`];
  const students = new Map([...row.candidates, ...missing, ...marking.roster].map(option));
  if (!marking.roster.length) return <OwnerByNumber store={store} row={row} />;
  return (
    <Select
      bare
      label={t('owner-ask')}
      value=""
      options={[['', t('owner-ask')], ...students, [NOBODY, t('owner-nobody')]]}
      onCommit={(number) =>
        number === NOBODY ? choose(store, row.files, { counts: false }) : giveTo(store, row, number)
      }
    />
  );
}

export function RivalChoice({ store, row }: ControlProps) {
  const { rivals, files, key } = row;
  return (
    <fieldset class="rivals">
      <legend>{t('rivals', { count: rivals.length })}</legend>
      {files
        .filter((file) => rivals.includes(file))
        .map((file) => (
          <label key={file.path} class="check" title={file.path}>
            <input
              type="radio"
              name={key}
              checked={file === rivals[0]}
              onChange={() => chooseToMark(store, row, file)}
            />
            {dated(file)}
          </label>
        ))}
    </fieldset>
  );
}

/** An emptied box goes back to the score that was worked out. */
export function ScoreBox({ store, row }: ControlProps) {
  const { key, earned, mark } = row;
  const commit = (typed: string) => {
    const { value: score, error } = typed.trim() ? attempt(() => numberIn('', typed, 0, 100)) : {};
    if (error) return { message: 'not-in-range', args: { label: t('column-score'), min: 0, max: 100 } };
    return setMark(store, key, { score, basis: row.basis });
  };
  return (
    <div class={`score-box ${mark.score === undefined ? '' : 'changed'}`}>
      <TextField
        bare
        numeric
        label={t('labelled', { label: t('column-score'), value: studentName(row) })}
        placeholder={String(earned ?? '–')}
        value={String(mark.score ?? '')}
        onCommit={commit}
      />
      {mark.score !== undefined && earned !== undefined && (
        <span class="soft small">{t('score-was', { score: earned })}</span>
      )}
    </div>
  );
}

export function OldScore({ store, row }: ControlProps) {
  return (
    <div class="differences">
      <p>{t('score-old', { score: row.mark.score ?? '' })}</p>
      <Button label={t('score-keep')} onClick={() => setMark(store, row.key, { basis: row.basis })} />
      <Button label={t('score-drop')} onClick={() => setMark(store, row.key, { score: undefined })} />
    </div>
  );
}

export function CommentBox({ store, row }: ControlProps) {
  return (
    <TextField
      bare
      label={t('labelled', { label: t('column-comment'), value: studentName(row) })}
      placeholder={t('column-comment')}
      value={row.mark.comment ?? ''}
      onCommit={(comment) => setMark(store, row.key, { comment })}
    />
  );
}
