import type { Send } from '../../app/session/intents.ts';
import { Guess, OutcomeText } from '../../features/game/Guess.tsx';
import type { PlayIntent } from '../../features/play/state.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Question } from './screen.ts';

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
