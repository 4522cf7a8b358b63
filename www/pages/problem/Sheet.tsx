// What makes a problem an assignment: the teacher's words, what to hand in, and the student's input.
import { useMemo } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import { hasAnswers, inputFor, readInput, type Task, useDealtCases } from '../../features/statement/task.ts';
import { StudentNumber } from '../../features/student/StudentNumber.tsx';
import { studentNumber } from '../../features/student/student.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Listing } from '../../ui/Text.tsx';

interface SheetProps {
  task: Task;
  send: Send;
}

function YourInput({ task, send }: SheetProps) {
  const { seed } = task;
  const input = useMemo(() => inputFor(task, studentNumber.value), [task, studentNumber.value]);
  const count = useDealtCases(task) ?? readInput(task).cases;
  // A printed sheet is for the whole class, whoever's number this computer has.
  const personal = seed === undefined ? 'stack' : 'stack unprinted';
  return (
    <section class="stack">
      <h2>{t('sheet-input')}</h2>
      {seed !== undefined && !input && <p class="unprinted">{t('paste-needs-number')}</p>}
      {seed !== undefined && <p class="only-printed">{t('sheet-dealt', { seed })}</p>}
      {count > 1 && <p class="differences">{t('sheet-cases', { count })}</p>}
      {input && (
        <div class={personal}>
          <Listing text={input} />
          <div class="row unprinted">
            <Button
              label={t('header-download', { name: 'in.txt' })}
              onClick={() => send({ type: 'save', name: 'in.txt', content: input })}
            />
            <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: input })} />
          </div>
        </div>
      )}
    </section>
  );
}

export function Sheet({ task, send }: SheetProps) {
  const { note, due, input, seed } = task;
  const hasInput = hasAnswers(task) && (input ?? seed) !== undefined;
  return (
    <div class="card two-columns task">
      <section class="stack">
        <h2>{t('sheet-hand-in')}</h2>
        {note && <p class="teachers-words">{note}</p>}
        {due && <p class="teachers-words">{t('labelled', { label: t('due'), value: due })}</p>}
        <p>{t('sheet-program')}</p>
        {hasInput && <p>{t('sheet-answer')}</p>}
        <div class="unprinted">
          <StudentNumber />
        </div>
      </section>
      {hasInput && <YourInput task={task} send={send} />}
    </div>
  );
}
