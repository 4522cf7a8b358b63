// What passes between the heroes in a fight: Xu's knife, the wind of Zhu's fan, and the damage that they do.
import { BURST } from '../../ui/Drawing.tsx';
import { clamp, range } from '../../ui/numbers.ts';
import { between, during } from '../../ui/playback/easing.ts';
import { Knife } from './Hero.tsx';
import { COLOURS, type Side } from './heroes.ts';
import type { LaneLayout } from './layout.ts';
import { HELD, LANDED, RECOILS, THROWN } from './timing.ts';

/** Where a hero's feet are. */
export interface Spot {
  x: number;
  y: number;
}

interface FightProps {
  layout: LaneLayout;
  /** How far the fight has got. */
  fight: number;
}

/** From 1 as the blows land to 0 once the held picture has moved on. */
const lingering = (fight: number) => 1 - during(fight, HELD, HELD + 0.08);

/** Brush strokes that fly out from the middle of the fight. */
export function Rays({ layout: { heroHeight }, fight, x, y }: FightProps & Spot) {
  if (fight < LANDED || !lingering(fight)) return null;
  const spread = 0.8 + 0.2 * during(fight, LANDED, RECOILS);
  return (
    <g
      class="rays"
      opacity={lingering(fight)}
      transform={`translate(${x} ${y - 0.48 * heroHeight}) scale(${(spread * heroHeight) / 100})`}
    >
      <circle r="44" />
      {range(0, 13).map((i) => (
        <path key={i} transform={`rotate(${i * 25.7 + 8})`} d={`M20 0L${i % 2 ? 52 : 66}-2.400v4.800z`} />
      ))}
    </g>
  );
}

/** The blow of `side`, on its way from him to the other hero. */
export function Blow({ layout, fight, side, from, to }: FightProps & { side: Side; from: Spot; to: Spot }) {
  if (fight < THROWN || !lingering(fight)) return null;
  const scale = layout.heroHeight / 100;
  const flown = during(fight, THROWN, LANDED);
  const gap = Math.abs(to.x - from.x) / scale;
  const tip = between(44, gap - (side ? 30 : 17), flown);
  const burst = fight < LANDED ? 0 : 1 - 0.45 * during(fight, LANDED + 0.04, HELD);
  return (
    <g
      class={COLOURS[side]}
      opacity={lingering(fight)}
      transform={`translate(${from.x} ${from.y}) scale(${Math.sign(to.x - from.x) * scale} ${scale}) translate(0 ${side ? -60 : -36})`}
    >
      <path class="streak" d={`M36 0L${tip - 10}-3.500v7z`} />
      {burst > 0 && <path class="clash" transform={`translate(${tip + 2} 0) scale(${burst})`} d={BURST} />}
      {side === 0 ? (
        <g class="duellist" transform={`translate(${tip - 16} 0) rotate(${360 * flown}) scale(1.25) translate(-10 0)`}>
          <Knife />
        </g>
      ) : (
        [1, 0.75, 0.5].map((size, i) => (
          <path
            key={size}
            class="gust"
            transform={`translate(${tip - 13 * i * flown} 0) scale(${size})`}
            d="M-14-18Q14 0-14 18 0 0-14-18z"
          />
        ))
      )}
    </g>
  );
}

interface DamageProps extends FightProps, Spot {
  lost: number;
  /** The side of him that is away from the other hero. */
  away: number;
  fallen: number;
}

export function Damage({ layout, fight, x, y, lost, away, fallen }: DamageProps) {
  const { heroHeight, top, width, em } = layout;
  if (!lost || fight <= LANDED) return null;
  const text = lost < 0 ? `+${-lost}` : `−${lost}`;
  const size = Math.max(1.2 * em, 0.32 * heroHeight);
  const half = 0.33 * size * text.length;
  const pop = 1 + 0.45 * (1 - during(fight, LANDED, RECOILS + 0.04));
  // It stands over his head if there is room, and otherwise behind it.
  const wanted = y - heroHeight * (1.02 - 0.4 * fallen) - 0.45 * size;
  const level = Math.max(wanted, top + 0.45 * size);
  const aside = between(0.2 * heroHeight, 0.42 * heroHeight + half, during(level - wanted, 0, 0.6 * size));
  return (
    <text
      class="damage paint middle haloed"
      transform={`translate(${clamp(x + away * aside, half, width - half)} ${level}) rotate(${6 * away}) scale(${pop})`}
      font-size={size}
    >
      {text}
    </text>
  );
}
