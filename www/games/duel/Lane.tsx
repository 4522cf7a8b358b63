// One row of cells with both heroes on it, at any moment of a step from any source.
import type { Step } from '../../core/core.ts';
import { clamp } from '../../ui/numbers.ts';
import { Blow, Damage, Rays, type Spot } from './Blows.tsx';
import type { Shot } from './camera.ts';
import { Floor, Stone } from './Floor.tsx';
import { Hero } from './Hero.tsx';
import { COLOURS, forBoth, LETTERS, SIDES, type Side } from './heroes.ts';
import type { LaneLayout } from './layout.ts';
import { type Pose, type Poses, poseAt, withinSight } from './pose.ts';
import { Bounce, Dust, Escape, Heading, Ripples, Spring } from './Traces.tsx';
import { beats, LANDED } from './timing.ts';
import { Walls } from './Walls.tsx';

/** In a hero's own units, of which he is a hundred tall: half his width, and how far his weapon reaches. */
const HALF_WIDTH = 27;
const REACH = 55;
/** How far from the middle of their cell each stands when they share it, and how much further he springs to fight. */
const SHARING = 22;
const SPRING = 52;

interface Stand extends Spot {
  cramped: number;
}

/** From 0 well apart to 1 on one cell, where they stand aside for each other. */
function closenessOf({ track, heroHeight }: LaneLayout, [x, z]: Poses['heroes']): number {
  return Math.max(0, 1 - (Math.abs(x.cell - z.cell) * track.pitch) / (heroHeight / 2));
}

function standOf(layout: LaneLayout, { heroes, squared, shake }: Poses, side: Side): Stand {
  const { track, width, floor, heroHeight, headroom } = layout;
  const [pose, scale, closeness] = [heroes[side], heroHeight / 100, closenessOf(layout, heroes)];
  const apart = (closeness * SHARING + squared * SPRING) * scale;
  // Neither hero may spill over a wall, unless a program has sent him through it.
  const isInside = pose.cell >= 1 && pose.cell <= track.cells;
  const [left, right] = isInside ? [Math.max(0, track.walls[0]), Math.min(width, track.walls[1])] : [0, width];
  const margin = (HALF_WIDTH + 28 * pose.fallen + 12 * squared) * scale;
  const middle = clamp(track.x(pose.cell), left + margin + apart, right - margin - apart);
  const back = apart + (10 * pose.recoil + 3 * shake + 22 * pose.fallen * closeness) * scale;
  const x = clamp(middle - pose.toward * back, left + margin, right - margin);
  const toWall = (pose.facing > 0 ? right - x : x - left) / scale;
  const facesOther = pose.facing === pose.toward ? closeness * (1 - squared) : 0;
  return {
    x,
    y: floor - pose.lift * clamp(headroom, 0.12 * heroHeight, 0.5 * heroHeight),
    cramped: Math.max(clamp((REACH + 4 - toWall) / 22, 0, 1), facesOther) * (1 - pose.fallen),
  };
}

/** A stone takes the colour of the hero on it, and is lit when they share it or it is `lit`. */
function marksOf(heroes: Pose[], lit: number | undefined): Record<number, string> {
  const marks: Record<number, string> = {};
  for (const [side, { cell, lift }] of heroes.entries()) {
    const under = Math.round(cell);
    if (lift < 0.4) marks[under] = marks[under] ? 'lit' : `taken ${COLOURS[side]}`;
  }
  return lit === undefined ? marks : { ...marks, [lit]: 'lit' };
}

interface LaneProps {
  layout: LaneLayout;
  /** The cells that can be drawn: with a program's run, some beyond each wall. */
  whole: Shot;
  /** The hero that a question is about. */
  focus: Side | undefined;
  step: Step;
  progress: number;
  /** Whether this is the lane whose heroes carry the test ids. */
  isMain?: boolean;
  onGrab?: ((side: Side, event: PointerEvent) => void) | undefined;
}

export function Lane({ layout, whole, focus, step: given, progress, isMain, onGrab }: LaneProps) {
  const { track, heroHeight } = layout;
  const step = withinSight(given, whole.first, whole.last);
  const poses = poseAt(step, progress, track.cells);
  const { heroes } = poses;
  const { fight } = beats(step, progress);
  const stands = forBoth((side) => standOf(layout, poses, side));
  const strays = SIDES.filter((side) => given.after[side].cell !== clamp(given.after[side].cell, 1, track.cells));
  // The living are drawn over the dead.
  const order = [...SIDES].sort((a, b) => Number(step.after[a].alive) - Number(step.after[b].alive));
  const lit = step.fight?.cell ?? (focus === undefined ? undefined : heroes[focus].cell);
  const trace = (side: Side) => ({ layout, step, side, pose: heroes[side] });
  const knockAt = (cell: number) =>
    SIDES.reduce<number>((sum, side) => sum + (step.strides[side]?.bounce === cell ? heroes[side].knock : 0), 0);
  return (
    <>
      <Walls layout={layout} knocks={[1, track.cells].map(knockAt)} />
      <Rays layout={layout} fight={fight} x={(stands[0].x + stands[1].x) / 2} y={stands[0].y} />
      <Floor layout={layout} marks={marksOf(heroes, lit)} />
      {strays.map((side) => (
        <Stone
          key={side}
          layout={layout}
          cell={step.after[side].cell}
          label={String(given.after[side].cell)}
          class="outside"
        />
      ))}
      {order.map((side) => (
        <g key={side} class={COLOURS[side]}>
          <Ripples {...trace(side)} />
          <Escape {...trace(side)} />
          <Spring {...trace(side)} to={stands[side]} squared={poses.squared} />
          <Heading {...trace(side)} aside={closenessOf(layout, heroes)} hasFought={fight > LANDED} />
          <g
            class={onGrab ? 'grab' : undefined}
            data-testid={isMain ? `hero-${LETTERS[side].toLowerCase()}` : undefined}
            transform={`translate(${stands[side].x} ${stands[side].y}) scale(${heroHeight / 100})`}
            onPointerDown={onGrab && ((event) => onGrab(side, event))}
          >
            <rect x={-HALF_WIDTH} y="-100" width={2 * HALF_WIDTH} height="100" fill="transparent" />
            <Hero side={side} pose={heroes[side]} cramped={stands[side].cramped} />
          </g>
          <Dust {...trace(side)} x={stands[side].x} />
        </g>
      ))}
      {SIDES.map(
        (side) =>
          step.fight?.blows[side] && (
            <Blow key={side} layout={layout} fight={fight} side={side} from={stands[side]} to={stands[side ? 0 : 1]} />
          ),
      )}
      {SIDES.map((side) => (
        <g key={side} class={COLOURS[side]}>
          <Bounce {...trace(side)} />
          <Damage
            {...stands[side]}
            layout={layout}
            fight={fight}
            lost={step.before[side].life - step.after[side].life}
            away={-heroes[side].toward}
            fallen={heroes[side].fallen}
          />
        </g>
      ))}
    </>
  );
}
