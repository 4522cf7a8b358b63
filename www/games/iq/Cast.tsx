import { Child } from './Child.tsx';
import { APPEARANCES, type Look } from './looks.tsx';
import type { Who } from './pose.ts';
import { type Acting, STANCES } from './stance.ts';

/** Both children at the end of a game, the winner cheering and the loser knocked over. */
export function Cast({ winner, look }: { winner: Who | undefined; look: Look }) {
  const acting = (who: Who): Acting => {
    if (!winner) return { stance: STANCES.rest, expression: 'calm' };
    return who === winner
      ? { stance: STANCES.cheer, expression: 'glad', lifted: 5 }
      : { stance: STANCES.fallen, expression: 'dizzy' };
  };
  return (
    <svg viewBox="0 0 320 130" aria-hidden="true">
      <g transform="translate(95 120) scale(1.04)">
        <Child who="ming" appearance={APPEARANCES[look]} {...acting('ming')} />
      </g>
      <g transform="translate(225 120) scale(-1.04 1.04)">
        <Child who="hong" appearance={APPEARANCES.hong} {...acting('hong')} />
      </g>
    </svg>
  );
}
