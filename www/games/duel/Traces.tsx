// What is drawn round a hero to explain his move: which way he faces, where he goes next, and a bounce counted out.
import type { Step, Stride } from '../../core/core.ts';
import { BURST, Token } from '../../ui/Drawing.tsx';
import type { Spot } from './Blows.tsx';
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
  const { track, floor, heroHeight, headroom, em } = layout;
  const cells = countedCells(stride);
  const radius = Math.max(0.6 * em, Math.min(0.13 * heroHeight, 0.48 * track.pitch));
  const top = floor - heroHeight - Math.min(1.3 * radius, headroom - radius);
  const wall = track.walls[stride.bounce === 1 ? 0 : 1];
  const landed = cells.slice(0, Math.floor(moved * cells.length + 0.01));
  return (
    <>
      {landed.includes(stride.bounce ?? 0) && (
        <path
          class="clash"
          transform={`translate(${wall} ${floor - heroHeight * 0.6}) scale(${heroHeight / 170})`}
          d={BURST}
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

/** The stroke of a hero's spring into the air, from the cell on which they fight. */
export function Spring({ layout, pose, to, squared }: TraceProps & { to: Spot; squared: number }) {
  const { track, floor, heroHeight } = layout;
  if (!squared) return null;
  const [x, thickness] = [track.x(pose.cell), 0.05 * heroHeight];
  const bend = `${x + 0.25 * (to.x - x)} ${to.y}`;
  return (
    <path
      class="streak"
      opacity={squared}
      d={`M${x} ${floor}Q${bend} ${to.x} ${to.y - thickness}v${2 * thickness}Q${bend} ${x} ${floor}z`}
    />
  );
}

const isSettling = ({ settled }: Pose) => settled > 0 && settled < 1;

/** Rings on the water round the stone that he lands on. */
export function Ripples({ layout: { track, floor, cellHeight }, pose }: TraceProps) {
  if (!isSettling(pose)) return null;
  const [x, y, radius] = [track.x(pose.cell), floor + cellHeight, (0.55 + 0.6 * pose.settled) * track.pitch];
  const ring = (r: number) => `M${x - r} ${y}a${r} ${r / 4} 0 0 0 ${2 * r} 0`;
  return <path class="ripples" opacity={1 - pose.settled ** 2} d={ring(radius) + ring(0.7 * radius)} />;
}

/** Puffs from a leap's landing or a fall. */
export function Dust({ layout: { floor, heroHeight }, side, pose, x }: TraceProps & { x: number }) {
  if (!isSettling(pose) || (side === 0 && !pose.fallen)) return null;
  const spread = 16 + 30 * pose.fallen + 18 * pose.settled;
  return (
    <g class="dust" opacity={1 - pose.settled ** 2} transform={`translate(${x} ${floor}) scale(${heroHeight / 100})`}>
      {[-1, 1].map((way) => (
        <path
          key={way}
          transform={`scale(${way} 1) translate(${spread} ${-5 * pose.settled})`}
          d="M-8 0a4 4 0 0 1 3-6 5.5 5.5 0 0 1 10-1 3.6 3.6 0 0 1 1 7z"
        />
      ))}
    </g>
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
  // Arrows that start from one cell take a row each.
  const isLeaving = hasFought && pose.moved === 0;
  const size = Math.min(0.8 * em, (isLeaving ? 0.42 : 0.55) * footroom);
  const next = isLeaving ? step.strides[side]?.to : undefined;
  const facing = pose.moved === 0 ? step.before[side].facing : pose.facing;
  const x = track.x(pose.cell) - (isLeaving ? 0 : pose.toward * aside * 2 * size);
  const y = floor + cellHeight + footroom * (isLeaving ? 0.3 + 0.44 * side : 0.58);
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
