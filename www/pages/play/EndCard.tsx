// The card on which a game ends, large enough for the back row.
import type { ComponentChildren } from 'preact';
import type { Ending, Game, View } from '../../features/game/game.ts';
import { Translatable } from '../../ui/Text.tsx';

interface EndCardProps {
  game: Game;
  view: View;
  ending: Ending;
  /** The answer, for a game that has one to hand in. */
  children: ComponentChildren;
}

export function EndCard({ game, view, ending: { headline, score }, children }: EndCardProps) {
  return (
    <div class="end-card" data-testid="ending">
      {game.Cast && <game.Cast {...view} />}
      <p class="headline">
        <Translatable text={headline} />
      </p>
      {score && <p class="final-score">{score}</p>}
      {children}
    </div>
  );
}
