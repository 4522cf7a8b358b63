import { Guess, OutcomeText } from '../../shell/game/Guess.tsx';
import { t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Button, IconButton } from '../../shell/ui/Button.tsx';
import type { Question } from './screen.ts';
import type { PlayIntent } from './state.ts';

/** A question stays up with its verdict until the next is asked for. */
export function Predict({ question, send }: { question: Question | 'done'; send: Send<PlayIntent> }) {
  const asked = question === 'done' ? undefined : question;
  return (
    <div class="stack predict" tabIndex={-1}>
      <div class="row spread">
        <h2>{asked?.text ?? t('predict-done')}</h2>
        <IconButton icon="close" label={t('predict-stop')} onClick={() => send({ type: 'predict', on: false })} />
      </div>
      {asked && (
        <Guess
          {...asked}
          closed={!!asked.outcome}
          onGuess={(guess, isFinal) => send({ type: 'guess', guess, isFinal })}
        />
      )}
      <div class="row verdict-row">
        <div role="status">{asked?.outcome && <OutcomeText outcome={asked.outcome} />}</div>
        {asked?.outcome && (
          <Button primary icon="forward" label={t('predict-next')} onClick={() => send({ type: 'forward' })} />
        )}
      </div>
    </div>
  );
}
