// The rule, the goal and the buttons round the board.

import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { ZombiesView } from './frame.ts';
import type { Seating } from './scene.ts';

const SEATINGS: Seating[] = ['you', 'both', 'billy', 'watch'];

export function Goal({ frame: { analysis, seat }, send }: ZombiesView) {
  return (
    <div class="zombies-goal">
      <p>{t('zombies-rule')} </p>
      <p>
        <b>K = {analysis ? <span data-testid="target">{analysis.target}</span> : '?'}</b>{' '}
        {t(seat === 'you' ? 'zombies-goal' : 'zombies-goal-red', { target: analysis?.target ?? 'K' })}{' '}
        {!analysis && <Button class="link" label={t('reveal')} onClick={() => send({ type: 'reveal' })} />}
      </p>
    </div>
  );
}

export function Controls({ frame, play, send }: ZombiesView) {
  return (
    <div class="row zombies-controls">
      <Button label={t('hint')} disabled={!frame.toMove} onClick={() => send({ type: 'peek' })} />
      <Button repeats label={t('take-back')} disabled={!frame.canTakeBack} onClick={() => play({ type: 'takeBack' })} />
      <Button label={t('new-game')} onClick={() => play({ type: 'newGame' })} />
      <Select
        bare
        label={t('seat')}
        value={frame.seat}
        options={SEATINGS.map((seat) => [seat, t(`seat-${seat}`)])}
        onCommit={(seat) => play({ type: 'seat', seat })}
      />
    </div>
  );
}

/** Opening the review also reveals what Present mode hides. */
export function ReviewButton({ frame, play, send, primary }: ZombiesView & { primary?: boolean }) {
  const toggle = () => {
    play({ type: 'show', show: frame.isReview ? 'game' : 'review' });
    if (!frame.isReview) send({ type: 'reveal' });
  };
  const label = t(frame.isReview ? 'proof-leave' : 'zombies-review');
  return <Button primary={primary && !frame.isReview} label={label} onClick={toggle} />;
}

/** What to do next, once the game is over or under review. */
export function Offers(view: ZombiesView) {
  const { frame, play } = view;
  const { verdicts } = frame;
  return (
    <div class="row zombies-offers">
      <ReviewButton primary {...view} />
      {verdicts?.lastMistake && (
        <Button label={t('retry', { move: verdicts.lastMistake })} onClick={() => play({ type: 'retry' })} />
      )}
      <Button icon="play" label={t('zombies-proof')} onClick={() => play({ type: 'show', show: 'full-proof' })} />
    </div>
  );
}
