// One row of cells with both heroes on it, at any moment of a step from any source.
import type { Step } from '../../shell/core/core.ts';
import { BURST, Token } from '../../shell/ui/Drawing.tsx';
import { clamp, range } from '../../shell/ui/numbers.ts';
import { Hero } from './Hero.tsx';
import { COLOURS, LETTERS, SIDES, type Side } from './heroes.ts';
import { along, liftAt, type Poses, poseAt, withinSight } from './pose.ts';
import { beats, LANDED, lifeAt } from './timing.ts';
import { type Track, WALL } from './track.ts';

export interface LaneLayout {
  track: Track;
  width: number;
  /** The top of the cells, on which the heroes stand. */
  floor: number;
  cellHeight: number;
  heroHeight: number;
  em: number;
}

interface LaneProps {
  layout: LaneLayout;
  /** Nothing for an empty lane. */
  step: Step | undefined;
  progress: number;
  onGrab?: ((side: Side, event: PointerEvent) => void) | undefined;
  /** The second lane has no life bars, so lives are written over its heroes. */
  isSecond?: boolean;
}

interface HeroProps extends LaneProps {
  step: Step;
  poses: Poses;
  side: Side;
  /** From 0 well apart to 1 on one cell, where they stand aside for each other. */
  closeness: number;
}

function Tile({
  layout,
  cell,
  label,
  class: name,
}: {
  layout: LaneLayout;
  cell: number;
  label: string;
  class: string;
}) {
  const { track, floor, cellHeight, em } = layout;
  const { pitch } = track;
  const size = Math.min(em, Math.max(0.68 * em, pitch * 0.5), (4 * em) / label.length);
  return (
    <g class={name}>
      <rect
        x={track.x(cell) - pitch * 0.47}
        y={floor}
        width={pitch * 0.94}
        height={cellHeight}
        rx={Math.min(0.4 * em, pitch / 5)}
      />
      <text class="middle" x={track.x(cell)} y={floor + cellHeight / 2} font-size={size}>
        {label}
      </text>
    </g>
  );
}

function Cells({ layout, lit }: { layout: LaneLayout; lit: number | undefined }) {
  const { track, floor, cellHeight, heroHeight, em } = layout;
  const every = [1, 5].find((cells) => cells * track.pitch > (cells === 1 ? 0.95 : 2) * em) ?? 10;
  const wall = { y: floor - heroHeight * 0.9, width: WALL * em, height: heroHeight * 0.9 + cellHeight, rx: 0.15 * em };
  return (
    <>
      {track.walls.map((x) => (
        <rect key={x} class="wall" x={x} {...wall} />
      ))}
      {range(1, track.cells).map((cell) => (
        <Tile
          key={cell}
          layout={layout}
          cell={cell}
          label={cell % every === 0 || cell === 1 ? String(cell) : ''}
          class={cell === lit ? 'cell lit' : 'cell'}
        />
      ))}
    </>
  );
}

/** Z's leap so far, and the spark where either has hit a wall. */
function Traces({ layout: { track, floor, heroHeight, em }, step, poses: { moved }, side }: HeroProps) {
  const stride = step.strides[side];
  if (!stride) return null;
  const point = (part: number) => `${track.x(along(stride, part).cell)},${floor - 2 - liftAt(side, part) * heroHeight}`;
  const scale = heroHeight / 100;
  const [x, flip] = stride.bounce === 1 ? [track.walls[0] + WALL * em, scale] : [track.walls[1], -scale];
  return (
    <>
      {side === 1 && (
        <polyline
          class="trail"
          points={range(0, 16)
            .map((i) => point((i / 16) * moved))
            .join(' ')}
        />
      )}
      {stride.bounce !== undefined && moved >= 0.5 && (
        <path
          class="spark"
          transform={`translate(${x} ${floor - heroHeight * 0.6}) scale(${flip} ${scale})`}
          d="M5-10l9-12M7 0h15M5 10l9 12"
        />
      )}
    </>
  );
}

function labelOf({ step, side, progress, isSecond }: HeroProps): string {
  if (isSecond) return String(Math.round(lifeAt(step, side, progress)));
  const blow = step.fight?.blows[side === 0 ? 1 : 0];
  if (!blow || beats(step, progress).fight <= LANDED) return '';
  return blow.damage < 0 ? `+${-blow.damage}` : `−${blow.damage}`;
}

function Figure(props: HeroProps) {
  const { layout, poses, side, closeness, onGrab, isSecond } = props;
  const { track, width, floor, cellHeight, heroHeight, em } = layout;
  const [pose, scale] = [poses.heroes[side], heroHeight / 100];
  const apart = (closeness * 21 + poses.squared * 36 - poses.lunge * 8) * scale;
  const x = clamp(track.x(pose.cell) - pose.toward * apart, 16 * scale, width - 16 * scale);
  const y = floor - pose.lift * heroHeight;
  return (
    <g class={COLOURS[side]}>
      <Traces {...props} />
      <Token
        first={side === 0}
        x={track.x(pose.cell) + (side - 0.5) * closeness * 0.6 * em}
        y={floor + cellHeight + 0.45 * em}
        size={0.5 * em}
      />
      <g
        class={onGrab ? 'grab' : undefined}
        data-testid={isSecond ? undefined : `hero-${LETTERS[side].toLowerCase()}`}
        opacity={1 - 0.45 * pose.fallen}
        transform={`translate(${x} ${y}) scale(${scale})`}
        onPointerDown={onGrab && ((event) => onGrab(side, event))}
      >
        <rect x="-30" y="-100" width="60" height="100" fill="transparent" />
        <Hero side={side} pose={pose} />
      </g>
      <text
        class="paint bold middle"
        x={x - pose.toward * closeness * (1 - poses.squared) * 0.6 * em}
        y={y - heroHeight * (1 - 0.3 * pose.fallen) - 0.7 * em}
        font-size={isSecond ? em : Math.min(1.5 * em, 0.3 * heroHeight)}
      >
        {labelOf(props)}
      </text>
    </g>
  );
}

export function Lane(props: LaneProps) {
  const { layout, step: given, progress } = props;
  if (!given) return <Cells layout={layout} lit={undefined} />;
  const { track, floor, heroHeight } = layout;
  const step = withinSight(given, track.min, track.max);
  const poses = poseAt(step, progress, track.cells);
  const [x, z] = poses.heroes;
  const closeness = Math.max(0, 1 - (Math.abs(x.cell - z.cell) * track.pitch) / (heroHeight / 2));
  const strays = SIDES.filter((side) => given.after[side].cell !== clamp(given.after[side].cell, 1, track.cells));
  // The living are drawn over the dead.
  const order = [...SIDES].sort((a, b) => Number(step.after[a].alive) - Number(step.after[b].alive));
  return (
    <>
      <Cells layout={layout} lit={step.fight?.cell} />
      {strays.map((side) => (
        <Tile
          key={side}
          layout={layout}
          cell={step.after[side].cell}
          label={String(given.after[side].cell)}
          class="cell outside"
        />
      ))}
      {poses.lunge > 0.9 && step.fight && (
        <path
          class="clash"
          transform={`translate(${track.x(step.fight.cell)} ${floor - heroHeight * 0.6}) scale(${heroHeight * 0.009})`}
          d={BURST}
        />
      )}
      {order.map((side) => (
        <Figure key={side} {...props} step={step} poses={poses} side={side} closeness={closeness} />
      ))}
    </>
  );
}
