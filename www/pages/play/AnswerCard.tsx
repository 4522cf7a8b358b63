import { useSignal } from '@preact/signals';
import { handInName } from '../../shell/core/core.ts';
import type { Problem } from '../../shell/core/errors.ts';
import { copy, save } from '../../shell/files/files.ts';
import { t } from '../../shell/i18n/language.ts';
import { revealed } from '../../shell/playback/playback.ts';
import { Alert, Button, Dialog, Form, Listing, TextBox } from '../../shell/ui/controls.tsx';

/** Laying out more than this would stall the page; Copy and Save still give all of it. */
const SHOWN = 20_000;

function SaveDialog({ answer, onClose }: { answer: string; onClose(): void }) {
  const number = useSignal('');
  const problem = useSignal<Problem | undefined>(undefined);
  const submit = () => {
    const name = number.value.trim() ? handInName(number.value) : 'answer.txt';
    problem.value = name ? undefined : { message: 'bad-student-number', args: { text: number.value } };
    if (!name) return;
    save(name, answer);
    onClose();
  };
  return (
    <Dialog title={t('answer-save')} onClose={onClose}>
      <Form class="row" onSubmit={submit}>
        <TextBox
          label={t('student-number')}
          placeholder="15010101"
          value={number.value}
          onChange={(text) => (number.value = text)}
        />
        <Button primary label={t('save')} />
      </Form>
      <Alert problem={problem.value} />
    </Dialog>
  );
}

export function AnswerCard({
  answer,
  ghost,
  concealed,
}: {
  answer: string;
  ghost: string | undefined;
  concealed: boolean;
}) {
  const saving = useSignal(false);
  const shown = (text: string) =>
    text.length > SHOWN ? `${text.slice(0, SHOWN / 2)}\n…\n${text.slice(-SHOWN / 2)}` : text;
  return (
    <section class="card answer" aria-label={t('answer')}>
      <div class="row">
        <h2 class="soft small">{t('answer')}</h2>
        {concealed ? (
          <Button label={t('reveal')} onClick={() => (revealed.value = true)} />
        ) : (
          <>
            <Button label={t('copy')} onClick={() => copy(answer)} />
            <Button label={t('save')} onClick={() => (saving.value = true)} />
          </>
        )}
      </div>
      {!concealed && (
        <div class="pair">
          <Listing testId="answer" text={shown(answer)} />
          {ghost !== undefined && (
            <div class="soft">
              <span class="small">{t('ghost')}</span>
              <Listing text={shown(ghost)} />
            </div>
          )}
        </div>
      )}
      {saving.value && <SaveDialog answer={answer} onClose={() => (saving.value = false)} />}
    </section>
  );
}
