import type { Gesture } from '../../core/core.ts';
import { range } from '../../ui/numbers.ts';
import { between, eased } from '../../ui/playback/easing.ts';

export const SPARK = 'M0-13l3.5 9.5L13 0 3.5 3.5 0 13-3.5 3.5-13 0-3.5-3.5z';

/** What a gesture puts in the air, in its player's own units. `reach` is how far an attack gets. */
export function Effect({ gesture, flown, reach }: { gesture: Gesture; flown: number; reach: number }) {
  const level = Number(gesture.at(-1));
  const way = eased(flown);
  const opacity = Math.min(1, 4 * flown);
  if (gesture === 'IQ') {
    return [-32, 36, 48].map((x, i) => (
      <path
        key={x}
        class="clash"
        transform={`translate(${x} ${(i > 1 ? -50 : -72) - 28 * way}) scale(${way * (i === 1 ? 1 : 0.55)})`}
        d={SPARK}
      />
    ));
  }
  if (gesture.startsWith('DEFEND')) {
    const arcs = range(1, level).map((i) => `M${28 + 8 * i}${-84 - 4 * i}q${22 + 2 * i} ${36 + 4 * i} 0 ${72 + 8 * i}`);
    return <path class="stroke guard" opacity={opacity} d={arcs.join('')} />;
  }
  const x = between(48, reach, way);
  if (gesture === 'ATTACK3') {
    const point = (part: number) => `${between(38, reach - 10, part)},${-55 - 150 * part * (1 - part)}`;
    return (
      <g opacity={opacity}>
        <polyline
          class="trail"
          points={range(0, 12)
            .map((i) => point((i / 12) * way))
            .join(' ')}
        />
        <g transform={`translate(${point(way)}) rotate(${380 * flown})`}>
          <path class="paint" d="M-10 0a10 11 0 1 0 20 0a10 11 0 1 0-20 0M-4-16h8v7h-8z" />
          <path class="stroke" stroke-width="2" d="M4-14q9 1 9 12" />
          <path class="groove" d="M-9-3h18M-9 4h18M-3-9v19M3-9v19" />
        </g>
      </g>
    );
  }
  const bolts = (level === 1 ? [-55] : [-66, -44]).map((y) => `M${Math.max(44, x - 56)} ${y}H${x}m-10-8l10 8-10 8`);
  return <path class="stroke guard" opacity={opacity} d={bolts.join('')} />;
}
