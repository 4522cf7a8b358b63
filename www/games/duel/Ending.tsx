import type { DuelMoment, Survivors } from '../../core/core.ts';
import type { Ending } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { Cast } from './Cast.tsx';
import type { DuelView } from './frame.ts';
import type { DuelPosition } from './model.ts';

function survivorsIn({
  step: {
    after: [x, z],
  },
}: DuelMoment): Survivors {
  if (x.alive === z.alive) return x.alive ? 'both' : 'neither';
  return x.alive ? 'x' : 'z';
}

export function ending({ model, at }: DuelPosition): Ending {
  return { headline: t(`duel-ending-${survivorsIn(model.moment(at))}`) };
}

export function FinalCast({ frame }: DuelView) {
  const survivors = survivorsIn(frame);
  return <Cast winner={survivors === 'x' ? 0 : survivors === 'z' ? 1 : survivors} />;
}
