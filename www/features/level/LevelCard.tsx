// The card on which a level ends.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LevelOutcome } from '../../core/core.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { inWords, t } from '../../ui/i18n/language.ts';
import { playSound } from '../../ui/sound/sound.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { View } from '../game/game.ts';
import { levelText } from '../game/levelText.ts';
import { firstUnwon } from './LevelPips.tsx';
import type { Level } from './level.ts';

interface LevelCardProps {
  level: Level;
  outcome: LevelOutcome;
  view: View;
  onRetry(): void;
  onClose(): void;
  /** Where a win leads. */
  children: ComponentChildren;
}

export function LevelCard({ level, outcome: { isWon, reason }, view, onRetry, onClose, children }: LevelCardProps) {
  const { game, number } = level;
  const Prize = game.levels?.Prize;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    playSound(isWon ? 'win' : 'lose');
    card.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section
      ref={card}
      class="card level-card"
      data-testid="level-ending"
      data-won={isWon}
      aria-labelledby="level-verdict"
    >
      {isWon && game.Cast && <game.Cast {...view} />}
      <div class="stack" role="alert">
        <h2 id="level-verdict" class={isWon ? 'good' : 'bad'}>
          {t(!isWon ? 'level-lost' : firstUnwon(game) ? 'level-won' : 'level-won-all')}
        </h2>
        <p class="reason">
          <Translatable text={inWords(reason)} />
        </p>
      </div>
      {isWon && (
        <div class="stack idea">
          <p>
            <Translatable text={levelText(game, number, 'idea')} />
          </p>
          {Prize && <Prize {...view} />}
        </div>
      )}
      <div class="row">
        {isWon && children}
        <Button primary={!isWon} label={t(isWon ? 'level-again' : 'level-retry')} onClick={onRetry} />
      </div>
      <IconButton icon="close" label={t('level-look')} onClick={onClose} />
    </section>
  );
}
