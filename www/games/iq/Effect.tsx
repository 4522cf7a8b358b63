// What a gesture puts in the air, in its player's own units.
import type { Gesture } from '../../core/core.ts';
import { range } from '../../ui/numbers.ts';
import { between, during } from '../../ui/playback/easing.ts';
import type { Pose } from './pose.ts';

export const SPARK = 'M0-13l3.5 9.5L13 0 3.5 3.5 0 13-3.5 3.5-13 0-3.5-3.5z';
/** The height at which attacks fly, and where they leave the hand. */
export const [LINE_OF_FIRE, HAND] = [-48, 46];

interface EffectProps {
  level: number;
  pose: Pose;
  /** How far an attack gets. */
  reach: number;
}

function Sparks({ pose: { flown, held, landed } }: EffectProps) {
  const risen = (flown + held + landed) / 3;
  return [
    [-37, -70, 0.5],
    [38, -72, 0.8],
    [46, -48, 0.42],
    [-42, -44, 0.32],
  ].map(([x = 0, y = 0, size = 0]) => (
    <path
      key={x}
      class="stars"
      transform={`translate(${x} ${y - 18 * risen}) rotate(${90 * risen}) scale(${size * Math.min(1, 2.5 * risen)})`}
      d={SPARK}
    />
  ));
}

/** One layer for each level. */
function Shield({ level, pose: { shown } }: EffectProps) {
  return (
    <g transform={`translate(0 ${LINE_OF_FIRE}) scale(${between(0.6, 1, shown)} ${shown})`}>
      {range(1, level).map((i) => {
        const [x, half] = [43 - 3.5 * level + 7 * (i - 1) - 4, 29 + 5 * i];
        return (
          <path key={i} class="shield" d={`M${x} ${-half}q27 ${half} 0 ${2 * half}q16 ${-half} 0 ${-2 * half}z`} />
        );
      })}
    </g>
  );
}

/** One bolt for each level. It gathers in the hand that is drawn back. */
function Bolts({ level, pose: { shown, flown }, reach }: EffectProps) {
  const [x, radius] = [between(-28, reach, flown ** 0.7), 6.5 * shown];
  const tail = Math.min(x, HAND - 4);
  return (level === 1 ? [0] : [-7, 7]).map((offset) => (
    <g key={offset} transform={`translate(0 ${LINE_OF_FIRE + offset})`}>
      <path class="bolt" d={`M${tail} ${-offset / 2}L${x} ${-radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}z`} />
      {flown === 0 && <circle class="bolt" cx={x} r={radius} />}
      <path class="core" d={`M${between(tail, x, 0.4)} ${-0.3 * offset}L${x} ${-radius / 2}a1 1 0 0 1 0 ${radius}z`} />
    </g>
  ));
}

function Grenade({ pose: { shown, flown, landed }, reach }: EffectProps) {
  const point = (part: number) => `${between(-30, reach - 6, part)},${LINE_OF_FIRE - 4 - 170 * part * (1 - part)}`;
  const trail = range(0, 10).map((i) => point(between(Math.min(flown, 0.45), flown, i / 10)));
  return (
    <>
      <polyline class="wake" points={trail.join(' ')} />
      <g transform={`translate(${point(flown)}) rotate(${340 * flown}) scale(${shown * (1 - 0.3 * landed)})`}>
        <path class="bolt" d="M-3.5-14h7v6h-7zM-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0" />
        <path class="shine" d="M-6.5-1q.5-5 5-5.5" />
        <path class="stars" transform={`translate(2 -18) scale(${0.45 * during(shown, 0.5, 1)})`} d={SPARK} />
      </g>
    </>
  );
}

export function Effect({ gesture, ...rest }: { gesture: Gesture } & Omit<EffectProps, 'level'>) {
  const props = { level: Number(gesture.at(-1)), ...rest };
  if (gesture === 'IQ') return <Sparks {...props} />;
  if (gesture.startsWith('DEFEND')) return <Shield {...props} />;
  return gesture === 'ATTACK3' ? <Grenade {...props} /> : <Bolts {...props} />;
}
