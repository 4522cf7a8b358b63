import type { Player } from '../../core/core.ts';
import { Gunner } from './Gunner.tsx';
import { poseAt } from './pose.ts';

/** Both players at the end of a game, the winner cheering and the loser downcast. */
export function Cast({ winner }: { winner: Player | undefined }) {
  const ending = { winner, last: undefined, beforeLast: undefined, toMove: undefined, usersTurn: false };
  return (
    <svg viewBox="0 0 320 130" aria-hidden="true">
      <g transform="translate(95 126) scale(0.96)">
        <Gunner isBilly={false} pose={poseAt('first', ending, 1)} />
      </g>
      <g transform="translate(225 126) scale(-0.96 0.96)">
        <Gunner isBilly pose={poseAt('second', ending, 1)} />
      </g>
    </svg>
  );
}
