// Taking a prediction and saying how it came out, in predict mode.

import { Button } from '../../ui/Button.tsx';
import { Form, TextField } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { Choices, Outcome } from './question.ts';

interface GuessProps {
  choices: Choices;
  guess: string | undefined;
  /** The guess has been marked. */
  closed?: boolean;
  /** Called at each keystroke, so that a guess counts even if never submitted. `isFinal` is true on submit. */
  onGuess(guess: string, isFinal: boolean): void;
}

export function Guess({ choices, guess = '', closed, onGuess }: GuessProps) {
  if (choices.length) {
    return (
      <div class="row choices">
        {choices.map(([choice, label]) => (
          <Button
            key={choice}
            label={label}
            pressed={choice === guess}
            disabled={closed}
            onClick={() => onGuess(choice, true)}
          />
        ))}
      </div>
    );
  }
  const submit = () => {
    if (guess.trim()) onGuess(guess, true);
    // Hand the arrow keys back to the timeline.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  };
  return closed ? null : (
    <Form class="row choices" onSubmit={submit}>
      <TextField
        bare
        label={t('prediction')}
        placeholder={t('prediction')}
        value={guess}
        onCommit={(text) => onGuess(text, false)}
      />
      <Button label={t('submit')} />
    </Form>
  );
}

export function OutcomeText({ outcome: { text, isRight } }: { outcome: Outcome }) {
  if (isRight === undefined) return <p class="outcome">{text}</p>;
  return (
    <p class={`outcome ${isRight ? 'good' : 'bad'}`}>
      <Icon name={isRight ? 'check' : 'close'} /> <Translatable text={text} />
    </p>
  );
}
