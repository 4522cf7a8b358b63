import type { Exchange } from '../../core/core.ts';
import { BURST } from '../../ui/Drawing.tsx';
import { range } from '../../ui/numbers.ts';
import { between, eased } from '../../ui/playback/easing.ts';
import { Child } from './Child.tsx';
import { Effect, LINE_OF_FIRE } from './Effect.tsx';
import type { RunLayout } from './layout.ts';
import type { Appearance } from './looks.tsx';
import { fateOf, impactAt, type Pose, type Who } from './pose.ts';
import { type Acting, actingAt } from './stance.ts';

interface PlayersProps extends Pick<RunLayout, 'scale' | 'floor' | 'child'> {
  turn: Exchange['turn'];
  pose: Pose;
  appearances: Record<Who, Appearance>;
  /** For a child who is doing something other than the turn. */
  actings?: Record<Who, Acting | undefined>;
}

const RAYS = range(0, 9)
  .map((i) => [Math.cos(0.63 * i + 0.3), Math.sin(0.63 * i + 0.3), i % 2 ? 33 : 39])
  .map(([x = 0, y = 0, end = 0]) => `M${27 * x} ${27 * y}L${end * x} ${end * y}`)
  .join('');

/** At its largest while everything is held still, and then shrinking to a mark of where the blow fell. */
function Impact({ x, pose: { held, landed } }: { x: number; pose: Pose }) {
  const size = between(1 + 0.15 * held, 0.55, eased(landed));
  return (
    <g class="child" transform={`translate(${x} ${LINE_OF_FIRE}) scale(${size})`}>
      {landed < 1 && <path class="rays" opacity={1 - landed} transform={`scale(${1 + landed})`} d={RAYS} />}
      <path class="stars" d={BURST} />
      <path class="core" transform="rotate(22) scale(0.5)" d={BURST} />
    </g>
  );
}

/** The two children and what passes between them, either side of x = 0. */
export function Players({ turn, pose, appearances, actings, scale, floor, child }: PlayersProps) {
  const distance = (2 * child) / scale;
  const clash = turn?.clash ?? 'calm';
  const impact = impactAt(clash, distance);
  const facing = (who: Who) => (who === 'ming' ? undefined : `translate(${distance}) scale(-1 1)`);
  const figure = (who: Who) => (
    <g transform={facing(who)}>
      <Child
        who={who}
        appearance={appearances[who]}
        {...(actings?.[who] ?? actingAt(turn?.[who], fateOf(who, clash), pose))}
      />
    </g>
  );
  const effect = (who: Who) => {
    // What a beaten child showed is swept away, and the card still names it.
    const isSwept = fateOf(who, clash) === 'falls';
    const reach = isSwept ? distance / 2.2 : (who === 'ming' ? impact : distance - impact) - 9;
    const opacity = isSwept ? 1 - 0.6 * pose.held - 0.4 * pose.landed : 1;
    return (
      turn &&
      !actings?.[who] &&
      pose.shown > 0 && (
        <g class={`child ${who === 'ming' ? 'blue' : 'red'}`} transform={facing(who)} opacity={opacity}>
          <Effect gesture={turn[who]} pose={pose} reach={reach} />
        </g>
      )
    );
  };
  return (
    <g transform={`translate(${-child} ${floor}) scale(${scale})`}>
      {figure('ming')}
      {figure('hong')}
      {effect('ming')}
      {effect('hong')}
      {impact > 0 && pose.flown === 1 && <Impact x={impact} pose={pose} />}
    </g>
  );
}
