// One row of cells with both heroes on it, at any moment of a step from any source.
import type { Step } from '../../core/core.ts';
import { BURST } from '../../ui/Drawing.tsx';
import { clamp } from '../../ui/numbers.ts';
import type { Corridor } from './camera.ts';
import { Floor, Tile } from './Floor.tsx';
import { Hero } from './Hero.tsx';
import { COLOURS, LETTERS, SIDES, type Side } from './heroes.ts';
import type { LaneLayout } from './layout.ts';
import { type Poses, poseAt, withinSight } from './pose.ts';
import { Bounce, Escape, Heading } from './Traces.tsx';
import { beats, LANDED } from './timing.ts';

/** In a hero's own units, of which he is a hundred tall: half his width, and how far his weapon reaches. */
const HALF_WIDTH = 26;
const REACH = 55;

interface LaneProps {
  layout: LaneLayout;
  corridor: Corridor;
  step: Step;
  progress: number;
  /** Whether this is the lane whose heroes carry the test ids. */
  isMain?: boolean;
  onGrab?: ((side: Side, event: PointerEvent) => void) | undefined;
}

interface FigureProps extends LaneProps {
  poses: Poses;
  side: Side;
  /** From 0 well apart to 1 on one cell, where they stand aside for each other. */
  closeness: number;
}

function damageOf({ step, side, progress }: FigureProps): string {
  const lost = step.before[side].life - step.after[side].life;
  if (!step.fight || !lost || beats(step, progress).fight <= LANDED) return '';
  return lost < 0 ? `+${-lost}` : `−${lost}`;
}

function Figure(props: FigureProps) {
  const { layout, step, progress, poses, side, closeness, isMain, onGrab } = props;
  const { track, shot, width, floor, heroHeight, headroom, footroom, em } = layout;
  const [pose, scale] = [poses.heroes[side], heroHeight / 100];
  const apart = (closeness * 22 + poses.squared * 19 - poses.lunge * 3) * scale;
  // Neither hero may spill over a wall, unless a program has sent him through it.
  const isInside = pose.cell >= 1 && pose.cell <= track.cells;
  const margin = (HALF_WIDTH + 24 * pose.fallen) * scale;
  const [left, right] = isInside ? track.walls : [-Infinity, Infinity];
  const middle = clamp(track.x(pose.cell), left + margin + apart, right - margin - apart);
  const x = clamp(middle - pose.toward * (apart + pose.fallen * closeness * 15 * scale), left + margin, right - margin);
  const y = floor - pose.lift * clamp(headroom, 0.12 * heroHeight, 0.42 * heroHeight);
  const toWall = (pose.facing > 0 ? right - x : x - left) / scale;
  const facesOther = pose.facing === pose.toward ? closeness * (1 - poses.squared) : 0;
  const cramped = Math.max(clamp((REACH + 4 - toWall) / 22, 0, 1), facesOther) * (1 - pose.fallen);
  // Half a hero at the edge would only distract; the map shows where he is.
  const inView = clamp(1 - Math.max(shot.first - pose.cell, pose.cell - shot.last), 0, 1);
  const trace = { layout, step, side, pose };
  const damageSize = Math.max(em, 0.2 * heroHeight);
  return (
    <g class={COLOURS[side]} opacity={inView}>
      <Escape {...trace} />
      {footroom > 0 && <Heading {...trace} aside={closeness} hasFought={beats(step, progress).fight > LANDED} />}
      <g
        class={onGrab ? 'grab' : undefined}
        data-testid={isMain ? `hero-${LETTERS[side].toLowerCase()}` : undefined}
        transform={`translate(${x} ${y}) scale(${scale})`}
        onPointerDown={onGrab && ((event) => onGrab(side, event))}
      >
        <rect x={-HALF_WIDTH} y="-100" width={2 * HALF_WIDTH} height="100" fill="transparent" />
        <Hero side={side} pose={pose} cramped={cramped} />
      </g>
      <Bounce {...trace} />
      <text
        class="paint bold middle haloed"
        x={clamp(
          x - pose.toward * 1.7 * damageSize,
          Math.max(left, 0) + damageSize,
          Math.min(right, width) - damageSize,
        )}
        y={floor - heroHeight * (0.98 - 0.4 * pose.fallen)}
        font-size={damageSize}
      >
        {damageOf(props)}
      </text>
    </g>
  );
}

export function Lane(props: LaneProps) {
  const { layout, corridor, step: given, progress } = props;
  const { track, floor, heroHeight } = layout;
  const step = withinSight(given, corridor.min, corridor.max);
  const poses = poseAt(step, progress, track.cells);
  const [x, z] = poses.heroes;
  const closeness = Math.max(0, 1 - (Math.abs(x.cell - z.cell) * track.pitch) / (heroHeight / 2));
  const strays = SIDES.filter((side) => given.after[side].cell !== clamp(given.after[side].cell, 1, track.cells));
  // The living are drawn over the dead.
  const order = [...SIDES].sort((a, b) => Number(step.after[a].alive) - Number(step.after[b].alive));
  const focused = corridor.focus === undefined ? undefined : poses.heroes[corridor.focus].cell;
  const clash =
    step.fight && clamp(track.x(step.fight.cell), track.walls[0] + 0.6 * heroHeight, track.walls[1] - 0.6 * heroHeight);
  return (
    <>
      <Floor layout={layout} lit={step.fight?.cell ?? focused} />
      {strays.map((side) => (
        <Tile
          key={side}
          layout={layout}
          cell={step.after[side].cell}
          label={String(given.after[side].cell)}
          class="cell outside"
        />
      ))}
      {order.map((side) => (
        <Figure key={side} {...props} step={step} poses={poses} side={side} closeness={closeness} />
      ))}
      {poses.lunge > 0.9 && (
        <path
          class="clash"
          transform={`translate(${clash} ${floor - heroHeight * 0.66}) scale(${heroHeight * 0.0062})`}
          d={BURST}
        />
      )}
    </>
  );
}
