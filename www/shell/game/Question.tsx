// Asking for a prediction and marking it, in lessons and in predict-first mode.
import { useSignal } from '@preact/signals';
import { accepts, type Quiz } from '../core/core.ts';
import { lookUp, t } from '../i18n/language.ts';
import { forward } from '../playback/playback.ts';
import { change, type Play } from '../session/session.ts';
import { Button, Form, Icon, IconButton, TextBox } from '../ui/controls.tsx';

/** Numbers and gestures stand for themselves; words are codes. */
export function choiceText(choice: string): string {
  return /^([a-z]+|MING|HONG|UNDECIDED)$/.test(choice) ? lookUp(`choice-${choice.toLowerCase()}`) : choice;
}

export function rightText({ right }: Quiz): string {
  const LISTED = 8;
  return right.slice(0, LISTED).map(choiceText).join(t('or')) + (right.length > LISTED ? '…' : '') || t('choice-none');
}

export function Choices({
  quiz,
  guess,
  onGuess,
}: {
  quiz: Quiz;
  guess?: string | undefined;
  onGuess(guess: string): void;
}) {
  const typed = useSignal(guess ?? '');
  if (quiz.choices.length) {
    return (
      <div class="row choices">
        {quiz.choices.map((choice) => (
          <Button
            key={choice}
            label={choiceText(choice)}
            pressed={guess === undefined ? undefined : choice === guess}
            onClick={() => onGuess(choice)}
          />
        ))}
      </div>
    );
  }
  const submit = () => {
    if (typed.value.trim()) onGuess(typed.value.trim());
    // Hand the arrow keys back to the timeline.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  };
  return (
    <Form class="row choices" onSubmit={submit}>
      <TextBox
        bare
        label={t('prediction')}
        placeholder={t('prediction')}
        value={typed.value}
        onChange={(text) => (typed.value = text)}
      />
      <Button label={t('commit')} />
    </Form>
  );
}

export function Outcome({ quiz, guess }: { quiz: Quiz; guess: string | undefined }) {
  const answer = rightText(quiz);
  if (guess === undefined) return <p class="outcome">{t('outcome-answer', { answer })}</p>;
  const right = accepts(quiz.right, guess);
  const said = quiz.choices.includes(guess) ? choiceText(guess) : guess;
  const verdict = !right ? 'outcome-wrong' : quiz.right.length > 1 ? 'outcome-among' : 'outcome-right';
  return (
    <p class={`outcome ${right ? 'good' : 'bad'}`}>
      <Icon name={right ? 'check' : 'close'} /> {t(verdict, { guess: said, answer })}
    </p>
  );
}

export function Predict({ play: { game, model, at } }: { play: Play }) {
  const last = useSignal<{ quiz: Quiz; guess: string; model: object } | undefined>(undefined);
  const ask = at < model.length ? game.nextAsk?.(model, at) : undefined;
  const quiz = ask ? model.core.quiz(ask, at) : undefined;
  const onGuess = (guess: string) => {
    if (quiz) last.value = { quiz, guess, model };
    forward();
  };
  return (
    <div class="stack predict">
      <div class="row spread">
        <h2>{ask ? lookUp(`ask-${ask}`) : t('predict-done')}</h2>
        <IconButton icon="close" label={t('predict-stop')} onClick={() => change({ predict: undefined })} />
      </div>
      {quiz && <Choices key={quiz.choices.length ? 'offered' : at} quiz={quiz} onGuess={onGuess} />}
      <div role="status">
        {last.value?.model === model && last.value.quiz.reveal === at && <Outcome {...last.value} />}
      </div>
    </div>
  );
}
