// A fighter out of the ring.
import type { Fighter, FigureProps, Mood } from '../../features/game/game.ts';
import { Child } from './Child.tsx';
import { Face } from './Face.tsx';
import { appearanceOf } from './looks.tsx';
import { type Acting, STANCES } from './stance.ts';

const ACTINGS: Record<Mood, Acting> = {
  ready: { stance: STANCES.guard, expression: 'braced' },
  cheering: { stance: STANCES.cheer, expression: 'glad' },
  beaten: { stance: STANCES.rest, expression: 'hurt' },
};

export function FighterFace({ fighter }: { fighter: Fighter }) {
  const { skin, head, worn } = appearanceOf(fighter);
  return (
    <svg viewBox="-35 -114 70 70" aria-hidden="true">
      {/* Black hair would be lost against a dark page. */}
      <circle cy="-79" r="33.5" fill="#e9dfc8" />
      <g class="child blue" fill={skin}>
        {head}
        <Face expression="calm" />
        {worn}
      </g>
    </svg>
  );
}

export function FighterFigure({ fighter, seat, mood }: FigureProps) {
  return (
    <svg viewBox="-55 -112 110 118" aria-hidden="true">
      <g transform={seat ? 'scale(-1 1)' : undefined}>
        <Child who={seat ? 'hong' : 'ming'} appearance={appearanceOf(fighter)} {...ACTINGS[mood]} />
      </g>
    </svg>
  );
}
