import type { Exchange } from '../../core/core.ts';
import { BURST } from '../../ui/Drawing.tsx';
import { Child } from './Child.tsx';
import { Effect } from './Effect.tsx';
import type { ArenaLayout } from './layout.ts';
import { impactAt, type Pose } from './pose.ts';

interface PlayersProps extends Pick<ArenaLayout, 'scale' | 'floor' | 'child'> {
  turn: Exchange['turn'];
  pose: Pose;
}

/** The two children and what passes between them, either side of x = 0. */
export function Players({ turn, pose: { shown, flown, landed }, scale, floor, child }: PlayersProps) {
  const distance = (2 * child) / scale;
  const impact = impactAt(turn?.clash ?? 'calm', distance);
  const player = (who: 'ming' | 'hong') => {
    const isMing = who === 'ming';
    const gesture = turn?.[who];
    const isHit = turn?.clash === (isMing ? 'hong-kills' : 'ming-kills');
    const reach = (isMing ? impact : distance - impact) - 6;
    return (
      <g class={isMing ? 'second' : 'first'} transform={isMing ? undefined : `translate(${distance}) scale(-1 1)`}>
        <ellipse class="shadow" rx="28" ry="3.5" />
        <Child isMing={isMing} gesture={gesture} raised={shown} beaten={isHit ? landed : 0} />
        {gesture && (
          <g opacity={isHit ? 1 - 0.75 * landed : 1}>
            <Effect gesture={gesture} flown={flown} reach={isHit ? distance / 2.5 : reach} />
          </g>
        )}
      </g>
    );
  };
  return (
    <g transform={`translate(${-child} ${floor}) scale(${scale})`}>
      {player('ming')}
      {player('hong')}
      {impact > 0 && <path class="clash" transform={`translate(${impact} -55) scale(${0.55 * landed})`} d={BURST} />}
    </g>
  );
}
