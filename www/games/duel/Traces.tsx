// What is drawn round a hero to explain his move: which way he faces, where he goes next, and a bounce counted out.
import type { Step, Stride } from '../../core/core.ts';
import { Token } from '../../ui/Drawing.tsx';
import type { Side } from './heroes.ts';
import type { LaneLayout } from './layout.ts';
import { countedCells, type Pose } from './pose.ts';

/** A longer bounce, under changed rules, has no room for its numbers. */
const MOST_COUNTED = 6;

interface TraceProps {
  layout: LaneLayout;
  step: Step;
  side: Side;
  pose: Pose;
}

interface CountProps {
  layout: LaneLayout;
  stride: Stride;
  moved: number;
}

function Count({ layout, stride, moved }: CountProps) {
  const { track, floor, heroHeight, countRoom, em } = layout;
  const cells = countedCells(stride);
  const radius = Math.max(0.6 * em, 0.13 * heroHeight);
  const top = floor - heroHeight - Math.min(1.15 * radius, countRoom - radius);
  const [wall, away] = stride.bounce === 1 ? [track.walls[0], 1] : [track.walls[1], -1];
  const landed = cells.slice(0, Math.floor(moved * cells.length + 0.01));
  return (
    <>
      {landed.includes(stride.bounce ?? 0) && (
        <path
          class="spark"
          transform={`translate(${wall} ${floor - heroHeight * 0.6}) scale(${(away * heroHeight) / 100} ${heroHeight / 100})`}
          d="M4-9l8-10M6 0h12M4 9l8 10"
        />
      )}
      {cells.length <= MOST_COUNTED &&
        landed.map((cell, i) => (
          <g
            key={i}
            class="count"
            transform={`translate(${track.x(cell)} ${top + (cells.indexOf(cell) < i ? 2.1 * radius : 0)})`}
          >
            <circle class="clash" r={radius} />
            <text class="bold middle" font-size={1.35 * radius}>
              {i + 1}
            </text>
          </g>
        ))}
    </>
  );
}

export function Bounce({ layout, step, side, pose }: TraceProps) {
  const stride = step.strides[side];
  return stride?.bounce === undefined ? null : <Count layout={layout} stride={stride} moved={pose.moved} />;
}

/** The arc along which a program sends a hero out of the corridor. */
export function Escape({ layout: { track, floor, heroHeight }, step, side, pose }: TraceProps) {
  const stride = step.strides[side];
  if (!stride || (stride.to >= 1 && stride.to <= track.cells) || !pose.moved) return null;
  const [from, to] = [track.x(stride.from), track.x(pose.cell)];
  return (
    <path
      class="stroke escape"
      d={`M${from} ${floor}Q${(from + to) / 2} ${floor - 1.5 * heroHeight * pose.moved} ${to} ${floor}`}
    />
  );
}

/** A hero's marker, with an arrow the way he faces. After a fight, the arrow reaches the cell that he goes to. */
export function Heading({
  layout,
  step,
  side,
  pose,
  aside,
  hasFought,
}: TraceProps & { aside: number; hasFought: boolean }) {
  const { track, floor, cellHeight, footroom, em } = layout;
  const size = Math.min(0.62 * em, 0.62 * footroom);
  const next = hasFought && pose.moved === 0 ? step.strides[side]?.to : undefined;
  const facing = pose.moved === 0 ? step.before[side].facing : pose.facing;
  const x = track.x(pose.cell) - pose.toward * aside * 2 * size;
  const y = floor + cellHeight + footroom * (next === undefined ? 0.5 : 0.32 + 0.36 * side);
  const tip = next === undefined || next === pose.cell ? x + facing * 1.5 * size : track.x(next);
  const back = Math.sign(x - tip) * 0.45 * size;
  return (
    <>
      <Token first={side === 0} x={x} y={y} size={size} />
      {pose.fallen < 1 && (
        <path
          class="stroke"
          stroke-width={size / 4.5}
          d={`M${x} ${y}H${tip}m${back} ${-back}L${tip} ${y}l${back} ${back}`}
        />
      )}
    </>
  );
}
