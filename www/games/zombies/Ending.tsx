import type { Ending } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { Cast } from './Cast.tsx';
import type { ZombiesView } from './frame.ts';
import type { ZombiesPosition } from './model.ts';
import { whoWon } from './words.ts';

function headline({ scene, model }: ZombiesPosition, margin: number): string {
  const { reached, target } = model.summary;
  if (scene.seat === 'both' || scene.bot !== 'best') return whoWon(scene, margin);
  if (scene.seat === 'watch') return `K = ${target}`;
  return t(reached ? 'ending-you-win' : 'zombies-ending-short');
}

/** A review, the proof and the tree are not a game's end. */
export function ending(position: ZombiesPosition): Ending | undefined {
  if (position.scene.show !== 'game') return undefined;
  const { scores, margin } = position.model.core().moment(position.at);
  return { headline: headline(position, margin), score: `${scores[0]} − ${scores[1]} = ${margin}`.replace('-', '−') };
}

export function FinalCast({ frame }: ZombiesView) {
  return <Cast winner={frame.winner} />;
}
