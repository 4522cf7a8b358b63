import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import { handInName } from '../../core/core.ts';
import type { InputError } from '../../core/errors.ts';
import type { PlayIntent } from '../../features/play/state.ts';
import { studentNumber } from '../../features/student/student.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Listing } from '../../ui/Text.tsx';
import type { Answer } from './screen.ts';

/** Laying out more than this would stall the page; Copy and Save still give all of it. */
const SHOWN = 20_000;

const shortened = (text: string): string =>
  text.length > SHOWN ? `${text.slice(0, SHOWN / 2)}\n…\n${text.slice(-SHOWN / 2)}` : text;

function SaveDialog({ onSave, onClose }: { onSave(name: string): void; onClose(): void }) {
  const number = useSignal(studentNumber.peek());
  const submit = (): InputError | undefined => {
    const name = number.value.trim() ? handInName(number.value) : 'answer.txt';
    if (!name) return { message: 'bad-student-number', args: { text: number.value } };
    onSave(name);
    onClose();
  };
  return (
    <Dialog title={t('answer-save')} onClose={onClose}>
      <Form class="row" onSubmit={submit}>
        <TextField
          label={t('student-number')}
          placeholder="15010101"
          value={number.value}
          onCommit={(text) => (number.value = text)}
        />
        <Button primary label={t('save')} />
      </Form>
    </Dialog>
  );
}

/** The whole output. Of several cases, the one on the stage is marked and scrolled to. */
function Output({ cases, onStage }: Answer) {
  const box = useRef<HTMLPreElement>(null);
  const parts = useMemo(
    () =>
      [cases.slice(0, onStage), cases.slice(onStage, onStage + 1), cases.slice(onStage + 1)].map((part) =>
        shortened(part.join('')),
      ),
    [cases, onStage],
  );
  useLayoutEffect(() => {
    const marked = box.current?.querySelector('mark');
    if (marked) box.current?.scrollTo(0, marked.offsetTop);
  }, [parts]);
  const [before, current, after] = parts;
  return (
    <pre ref={box} data-testid="answer" tabIndex={0}>
      {before}
      {cases.length > 1 ? <mark>{current}</mark> : current}
      {after}
    </pre>
  );
}

interface AnswerCardProps {
  answer: Answer | 'hidden';
  /** Another input has been typed and not run, so this is not its answer. */
  isStale: boolean;
  send: Send<PlayIntent>;
  /** Notes on how the game differs from the problem. */
  children: ComponentChildren;
}

export function AnswerCard({ answer, isStale, send, children }: AnswerCardProps) {
  const saving = useSignal(false);
  const shown = answer === 'hidden' ? undefined : answer;
  const whole = () => shown?.cases.join('') ?? '';
  const cases = shown?.cases.length ?? 1;
  return (
    <section class="card answer" aria-label={t('answer')} tabIndex={-1}>
      <div class="row">
        <h2 class="soft small">
          {shown && cases > 1 ? t('answer-case', { case: shown.onStage + 1, cases }) : t('answer')}
        </h2>
        {shown && !isStale && <Button label={t('copy')} onClick={() => send({ type: 'copy', text: whole() })} />}
        {shown && !isStale && <Button label={t('save')} onClick={() => (saving.value = true)} />}
        {!shown && <Button label={t('reveal')} onClick={() => send({ type: 'reveal' })} />}
      </div>
      {shown && (
        <div class="pair">
          <Output {...shown} />
          {shown.compared && (
            <div class="soft">
              <span class="small">{shown.compared.name}</span>
              <Listing text={shortened(shown.compared.text)} />
            </div>
          )}
        </div>
      )}
      {shown && isStale && <p class="notes small">{t('answer-stale')}</p>}
      {shown && children}
      {saving.value && (
        <SaveDialog
          onSave={(name) => send({ type: 'save', name, content: whole() })}
          onClose={() => (saving.value = false)}
        />
      )}
    </section>
  );
}
