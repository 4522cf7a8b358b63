// The teacher's controls on one row: whose it is, which file counts, its score and a comment.

import { useSignal } from '@preact/signals';
import type { Send } from '../../../app/session/intents.ts';
import { type ClassFile, readScore, type Student, type TeachersMark } from '../../../core/core.ts';
import { attempt, type InputError } from '../../../core/errors.ts';
import { readStudentNumber } from '../../../core/studentNumber.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check, DraftBox, Form, Select, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { HomeworkIntent } from '../state/update.ts';
import { choose, chooseToMark, setMark } from './choices.ts';
import type { Marking } from './marking.ts';
import { type Row, studentName } from './rows.ts';

interface ControlProps {
  send: Send<HomeworkIntent>;
  row: Row;
}

/** While the rows are being worked out anew, a mark could land on a file that is about to stop counting. */
type MarkProps = ControlProps & { marking: Pick<Marking, 'isCurrent'> };

/** No student number has a space. */
const NOBODY = ' ';

/** Its folder and its name, with its date to the minute. */
export function dated({ path, modified }: ClassFile): string {
  const name = path.split('/').slice(-2).join('/');
  return modified ? `${name} (${modified.slice(0, 16)})` : name;
}

function OwnerByNumber({ send, row }: ControlProps) {
  const typed = useSignal('');
  const give = () => {
    const { value: owner, error } = attempt(() => readStudentNumber(typed.value));
    return error ?? send(choose(row.files, { owner }));
  };
  return (
    <Form class="row" onSubmit={give}>
      <TextField label={t('owner-number')} value={typed.value} onCommit={(text) => (typed.value = text)} />
      <Button label={t('owner-give')} />
    </Form>
  );
}

/** The likeliest come first, and then those who have handed nothing in. An arrow key alone gives nothing away. */
export function OwnerChoice({ send, row, marking }: ControlProps & { marking: Marking }) {
  const chosen = useSignal('');
  const missing = marking.rows.filter(({ files }) => !files.length).map(({ student }) => student);
  const option = ({ number, name }: Student): [string, string] => [number, `${number} ${name}`];
  const students = new Map([...row.candidates, ...missing, ...marking.roster].map(option));
  if (!marking.roster.length) return <OwnerByNumber send={send} row={row} />;
  const give = () => {
    send(choose(row.files, chosen.value === NOBODY ? { counts: false } : { owner: chosen.value }));
    chosen.value = '';
  };
  return (
    <div class="row owner-choice">
      <Select
        bare
        label={t('owner-ask')}
        value={chosen.value}
        options={[['', t('owner-ask')], ...students, [NOBODY, t('owner-nobody')]]}
        onCommit={(number) => (chosen.value = number)}
      />
      {chosen.value && <Button primary label={t('owner-give')} onClick={give} />}
    </div>
  );
}

export function RivalChoice({ send, row }: ControlProps) {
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
              onChange={() => send(chooseToMark(row, file))}
            />
            {dated(file)}
          </label>
        ))}
    </fieldset>
  );
}

/** An emptied box goes back to the score that was worked out. */
export function ScoreBox({ send, row, marking }: MarkProps) {
  const { earned, mark } = row;
  const typing = useSignal<{ text: string; before: TeachersMark; error: InputError | undefined } | undefined>(
    undefined,
  );
  // Each key is kept at once, so 105 has been 10 on its way. A refusal therefore brings back what the box began with.
  const type = (text: string) => {
    const before = typing.value?.before ?? { score: mark.score, basis: mark.basis };
    const { value: score, error } = attempt(() => readScore(text));
    typing.value = { text, before, error };
    send(setMark(row, error ? before : { score, basis: score === undefined ? undefined : row.basis }));
  };
  const { text = String(mark.score ?? ''), error } = typing.value ?? {};
  return (
    <div
      class={`score-box ${mark.score === undefined ? '' : 'changed'}`}
      onFocusOut={() => (typing.value = error && typing.value)}
    >
      <DraftBox
        bare
        numeric
        readOnly={!marking.isCurrent}
        label={t('labelled', { label: t('column-score'), value: studentName(row) })}
        placeholder={String(earned ?? '–')}
        value={text}
        draft={error && { text, error }}
        onType={type}
      />
      {mark.score !== undefined && earned !== undefined && (
        <span class="soft small">{t('score-was', { score: earned })}</span>
      )}
    </div>
  );
}

export function OldScore({ send, row }: ControlProps) {
  return (
    <div class="differences">
      <p>{t('score-old', { score: row.mark.score ?? '' })}</p>
      <Button label={t('score-keep')} onClick={() => send(setMark(row, { basis: row.basis }))} />
      <Button label={t('score-drop')} onClick={() => send(setMark(row, { score: undefined }))} />
    </div>
  );
}

/** A mark stays with its hand-in, so one for an earlier file counts only if the teacher says so. */
export function EarlierMark({ send, row }: ControlProps) {
  const { score, comment } = row.earlierMark ?? {};
  const words = [score, comment].filter((part) => part !== undefined && part !== '').join(' · ');
  if (!words) return null;
  return (
    <div class="differences">
      <p>{t('mark-earlier', { mark: words })}</p>
      <Button label={t('mark-earlier-use')} onClick={() => send(setMark(row, { score, comment, basis: row.basis }))} />
    </div>
  );
}

export function LateCheck({ send, row }: ControlProps) {
  return <Check label={t('late')} value={row.isLate} onCommit={(late) => send(setMark(row, { late }))} />;
}

export function CommentBox({ send, row, marking }: MarkProps) {
  return (
    <TextField
      bare
      label={t('labelled', { label: t('column-comment'), value: studentName(row) })}
      placeholder={t('column-comment')}
      readOnly={!marking.isCurrent}
      value={row.mark.comment ?? ''}
      onCommit={(comment) => send(setMark(row, { comment: comment || undefined }))}
    />
  );
}
