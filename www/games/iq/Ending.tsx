import type { Ending } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { Cast } from './Cast.tsx';
import type { IqView } from './frame.ts';
import type { IqPosition } from './model.ts';
import { opponentOf } from './scene.ts';
import { lookOf, opponentName } from './words.ts';

export function ending({ scene, model }: IqPosition): Ending | undefined {
  // The ring shows its own winner.
  if (model.ring) return undefined;
  const opponent = opponentOf(scene);
  const winner = model.summary.ending;
  if (winner === 'UNDECIDED') return { headline: t('iq-ending-undecided') };
  if (winner === 'MING') return { headline: t('iq-ending-winner', { name: opponentName(opponent) }) };
  const isUsers = scene.isLive && opponent !== 'human';
  return { headline: isUsers ? t('ending-you-win') : t('iq-ending-winner', { name: t('hong') }) };
}

export function FinalCast({ frame: { opponent, winner } }: IqView) {
  return <Cast look={lookOf(opponent)} winner={winner} />;
}
