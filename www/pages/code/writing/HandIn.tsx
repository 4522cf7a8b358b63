// The last step: one file, under a name that says whose it is.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { NextStudent } from '../../../features/student/NextStudent.tsx';
import { StudentNumber } from '../../../features/student/StudentNumber.tsx';
import { studentNumber } from '../../../features/student/student.ts';
import { fileName, otherLanguage } from '../../../runners/languages.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { WritingProps } from './state.ts';

interface HandInProps extends WritingProps {
  /** What was pasted as the output for the task's input. */
  output?: string | undefined;
  /** Whatever else should be settled first. */
  children?: ComponentChildren;
}

/** The program in the editor, and the output. An untouched starter is neither. */
function filesOf(
  { state: { programs, problem }, output }: HandInProps,
  number: string,
): { name: string; content: string }[] {
  const stem = problem.own?.contestName ? `${number}-${problem.own.contestName}` : number;
  const text = programs.textIn(programs.language) ?? '';
  const files = [
    { name: fileName(stem, otherLanguage(text, programs.language) ?? programs.language), content: text },
    { name: `${stem}.txt`, content: output ?? '' },
  ];
  return files.filter(({ content }) => content.trim());
}

export function HandIn(props: HandInProps) {
  const { send, children } = props;
  const saved = useSignal<string | undefined>(undefined);
  const number = studentNumber.value;
  const files = filesOf(props, number);
  const save = (file: (typeof files)[number]) => () => {
    send({ type: 'save', ...file });
    saved.value = file.name;
  };
  return (
    <Dialog title={t('hand-in')} onClose={() => send({ type: 'dialog', dialog: undefined })}>
      <StudentNumber />
      {children}
      {!files.length && <p class="differences">{t('hand-in-nothing')}</p>}
      {number && (
        <div class="row">
          {files.map((file, index) => (
            <Button
              key={file.name}
              primary={!index}
              label={t('hand-in-save', { name: file.name })}
              onClick={save(file)}
            />
          ))}
        </div>
      )}
      {number && saved.value && (
        <>
          <p role="status">{t('hand-in-saved', { name: saved.value })}</p>
          <NextStudent />
        </>
      )}
    </Dialog>
  );
}
