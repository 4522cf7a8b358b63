import { t } from '../../ui/i18n/language.ts';
import type { ShownBout } from '../game/game.ts';
import './results.css';

interface GameStripProps {
  bouts: ShownBout[];
  current: number;
  /** How many of the games show their results. */
  told?: number;
  onPick?(game: number): void;
}

/** A mark for each game of a match: square for a win by the first seat, round by the second, and a line for a draw. */
export function GameStrip({ bouts, current, told = bouts.length, onPick }: GameStripProps) {
  return (
    <ol class="game-strip" aria-hidden={!onPick}>
      {bouts.map(({ bout: { winner }, fighters }, game) => {
        const name = winner === undefined ? undefined : fighters[winner]?.name;
        const result = game >= told ? '' : winner === undefined ? 'drawn' : `taken ${winner ? 'first' : 'second'}`;
        const label =
          name === undefined ? t('show-game-drawn', { game: game + 1 }) : t('show-game-won', { game: game + 1, name });
        return (
          <li key={game} class={result} aria-current={game === current}>
            {onPick && (
              <button type="button" title={label} aria-label={label} onClick={() => onPick(game)}>
                {game + 1}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
