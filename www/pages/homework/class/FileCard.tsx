// One of a student's files to read, above the list of them all.
import type { ComponentChildren } from 'preact';
import type { ClassFile } from '../../../core/core.ts';
import { hasAnswers } from '../../../features/statement/task.ts';
import { CodeListing } from '../../../features/stepping/CodeListing.tsx';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Listing } from '../../../ui/Text.tsx';
import { dated, OwnerChoice } from './Controls.tsx';
import { choose, chooseToMark } from './choices.ts';
import type { StudentProps } from './StudentPage.tsx';

/** In characters. More would slow the page down. */
const LONGEST_SHOWN = 20_000;

interface CardProps extends StudentProps {
  file: ClassFile | undefined;
  /** The line to highlight, from 1. */
  lit: number | undefined;
  onRead(file: ClassFile): void;
  /** A button beside the file's name. */
  action?: ComponentChildren;
  /** What takes the place of the text and the list. */
  instead?: ComponentChildren;
}

function Files({ task, send, marking, row, onRead }: CardProps) {
  const { files, rivals } = row;
  const canMark = (file: ClassFile) =>
    hasAnswers(task) || marking.marked?.class.files[marking.files.indexOf(file)]?.language;
  return (
    <details class="student-files" open={rivals.length !== 1 || undefined}>
      <summary>{t('student-files', { count: files.length })}</summary>
      <ul class="file-list">
        {files.map((file) => (
          <li key={file.path} class="row spread">
            <Button class="link" label={dated(file)} onClick={() => onRead(file)} />
            {file === rivals[0] ? (
              <b>{t('file-counts')}</b>
            ) : (
              !file.flaw &&
              canMark(file) && (
                <Button class="chip" label={t('file-mark')} onClick={() => send(chooseToMark(row, file))} />
              )
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <OwnerChoice send={send} row={row} marking={marking} />
        <Button label={t('student-leave-out')} onClick={() => send(choose(files, { counts: false }))} />
      </div>
    </details>
  );
}

export function FileCard(props: CardProps) {
  const { marking, file, lit, action, instead } = props;
  const language = marking.marked?.class.files[marking.files.findIndex(({ path }) => path === file?.path)]?.language;
  return (
    <section class="card editor" aria-label={file?.path}>
      <div class="row">
        <b class="file">{file && dated(file)}</b>
        {action}
      </div>
      {instead}
      {!instead && file && (
        <div class="step-view">
          {file.flaw && <p class="notes">{t(`flaw-${file.flaw}`)}</p>}
          {language && <CodeListing language={language} text={file.text} lit={lit} />}
          {!language && !file.flaw && <Listing text={file.text.slice(0, LONGEST_SHOWN)} />}
        </div>
      )}
      {!instead && <Files {...props} />}
    </section>
  );
}
