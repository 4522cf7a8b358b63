// One row of cells with both heroes on it, at any moment of a step.
import type { Step, Stride } from '../../shell/core/core.ts';
import { between, during, eased } from '../../shell/playback/playhead.ts';
import { BURST, range, Token } from '../../shell/ui/Drawing.tsx';
import { Hero } from './Hero.tsx';
import { beats, COLOURS, SIDES, type Side } from './model.ts';

export interface Track {
  cells: number;
  width: number;
  /** The top of the cells, on which the heroes stand. */
  floor: number;
  cellHeight: number;
  heroHeight: number;
  em: number;
}

const pitchOf = ({ cells, width, em }: Pick<Track, 'cells' | 'width' | 'em'>) => (width - 1.2 * em) / cells;

/** The middle of a cell; the paths chart lines up with it. */
export function cellX(track: Pick<Track, 'cells' | 'width' | 'em'>, cell: number): number {
  return 0.6 * track.em + (cell - 0.5) * pitchOf(track);
}

export function cellAt(track: Track, x: number): number {
  return Math.round((x - cellX(track, 0)) / pitchOf(track));
}

/** Where a hero is, part of the way through a move. A bounce goes out to the wall and back. */
function along({ from, bounce, to }: Stride, part: number): { cell: number; facing: number } {
  if (bounce === undefined) return { cell: between(from, to, part), facing: Math.sign(to - from) };
  const out = Math.sign(bounce - from);
  const turn = (bounce - from) / (2 * bounce - from - to);
  return part < turn
    ? { cell: between(from, bounce, part / turn), facing: out }
    : { cell: between(bounce, to, (part - turn) / (1 - turn)), facing: -out };
}

/** Z's height in a leap, as a share of his own. */
const lift = (side: Side, part: number) => (side === 1 ? 1.9 * part * (1 - part) : 0);

/** A hero's life at this point of the fight. */
export function lifeDuring(step: Step, side: Side, fight: number): number {
  return step.fight
    ? between(step.before[side].life, step.after[side].life, during(fight, 0.45, 0.7))
    : step.after[side].life;
}

interface LaneProps {
  track: Track;
  step: Step;
  progress: number;
  /** Where a hero is being dragged to. */
  dragged?: { side: Side; cell: number } | undefined;
  onGrab?: ((side: Side, event: PointerEvent) => void) | undefined;
  /** Lives are written beside the heroes, for a lane that has no bars. */
  tagged?: boolean;
}

export function Lane({ track, step, progress, dragged, onGrab, tagged }: LaneProps) {
  const { cells, floor, cellHeight, heroHeight, em, width } = track;
  const [pitch, scale] = [pitchOf(track), heroHeight / 100];
  const beat = beats(step, progress);
  const part = eased(beat.move);
  const every = pitch > 0.95 * em ? 1 : pitch > 0.4 * em ? 5 : 10;
  // Heroes on one cell stand apart, and further while they fight.
  const squaring = step.fight ? during(beat.fight, 0, 0.2) * (1 - during(beat.fight, 0.85, 1)) : 0;
  const lunge = during(beat.fight, 0.25, 0.45) * (1 - during(beat.fight, 0.75, 0.9));

  const places = SIDES.map((side) => {
    const stride = step.strides[side];
    const resting = beat.move === 0 ? step.before[side] : step.after[side];
    if (dragged?.side === side) return { cell: dragged.cell, facing: 1 };
    return stride && beat.move > 0 && beat.move < 1 ? along(stride, part) : resting;
  });
  const closeness = Math.max(0, 1 - (Math.abs((places[0]?.cell ?? 0) - (places[1]?.cell ?? 0)) * pitch) / (50 * scale));
  const leftSide: Side = (places[0]?.cell ?? 0) <= (places[1]?.cell ?? 0) ? 0 : 1;

  const hero = (side: Side) => {
    const [place, stride, before, after] = [
      places[side] ?? step.after[side],
      step.strides[side],
      step.before[side],
      step.after[side],
    ];
    const toward = side === leftSide ? 1 : -1;
    const apart = (closeness * 21 + squaring * 36 - lunge * 8) * scale;
    const x = Math.max(16 * scale, Math.min(width - 16 * scale, cellX(track, place.cell) - toward * apart));
    const fallen = after.alive ? 0 : before.alive ? during(beat.fight, 0.75, 1) : 1;
    const blow = step.fight?.blows[side === 0 ? 1 : 0];
    const pose = {
      facing:
        squaring > 0.3 || (fallen > 0 && fallen < 1)
          ? toward
          : fallen
            ? place.cell > cells / 2
              ? 1
              : -1
            : place.facing,
      stride: stride
        ? side === 0
          ? Math.sin(part * 2 * Math.PI) * 1.6 - Math.sin(part * Math.PI)
          : Math.sin(part * Math.PI) * 1.6
        : 0,
      thrust: step.fight?.blows[side] ? lunge : 0,
      fallen,
    };
    const y = floor - (stride ? lift(side, part) : 0) * heroHeight;
    const trail =
      stride &&
      side === 1 &&
      range(0, 16)
        .map((i) => (i / 16) * part)
        .map((p) => `${cellX(track, along(stride, p).cell)},${floor - 2 - lift(side, p) * heroHeight}`);
    const label = tagged
      ? String(Math.round(lifeDuring(step, side, beat.fight)))
      : blow && beat.fight > 0.45
        ? `−${blow.damage}`.replace('−-', '+')
        : '';
    const bump = stride?.bounce !== undefined && part >= 0.5 ? stride.bounce : undefined;
    return (
      <g key={side} class={COLOURS[side]}>
        {trail && <polyline class="trail" points={trail.join(' ')} />}
        {bump && (
          <path
            class="spark"
            transform={`translate(${bump === 1 ? 0.4 * em : width - 0.4 * em} ${floor - heroHeight * 0.6}) scale(${bump === 1 ? scale : -scale} ${scale})`}
            d="M5-10l9-12M7 0h15M5 10l9 12"
          />
        )}
        <g
          class={onGrab ? 'grab' : undefined}
          opacity={1 - 0.45 * fallen}
          transform={`translate(${x} ${y}) scale(${scale})`}
          onPointerDown={onGrab && ((event) => onGrab(side, event))}
        >
          <rect x="-30" y="-100" width="60" height="100" fill="transparent" />
          <Hero side={side} pose={pose} />
        </g>
        <text
          class="paint bold middle"
          x={x - toward * closeness * (1 - squaring) * 0.6 * em}
          y={y - heroHeight * (1 - 0.3 * fallen) - 0.7 * em}
          font-size={tagged ? em : Math.min(1.5 * em, 0.3 * heroHeight)}
        >
          {label}
        </text>
      </g>
    );
  };

  return (
    <>
      {[0, width - 0.4 * em].map((x) => (
        <rect
          key={x}
          class="wall"
          x={x}
          y={floor - heroHeight * 0.9}
          width={0.4 * em}
          height={heroHeight * 0.9 + cellHeight}
          rx={0.15 * em}
        />
      ))}
      {range(1, cells).map((cell) => (
        <g key={cell} class={cell === step.fight?.cell ? 'cell lit' : 'cell'}>
          <rect
            x={cellX(track, cell) - pitch * 0.47}
            y={floor}
            width={pitch * 0.94}
            height={cellHeight}
            rx={Math.min(0.4 * em, pitch / 5)}
          />
          {(cell % every === 0 || cell === 1) && (
            <text
              class="middle"
              x={cellX(track, cell)}
              y={floor + cellHeight / 2}
              font-size={Math.min(em, Math.max(0.68 * em, pitch * 0.5))}
            >
              {cell}
            </text>
          )}
        </g>
      ))}
      {SIDES.map((side) => (
        <g key={side} class={COLOURS[side]}>
          <Token
            first={side === 0}
            x={cellX(track, places[side]?.cell ?? 0) + (side - 0.5) * closeness * 0.6 * em}
            y={floor + cellHeight + 0.45 * em}
            size={0.5 * em}
          />
        </g>
      ))}
      {lunge > 0.9 && step.fight && (
        <path
          class="clash"
          transform={`translate(${cellX(track, step.fight.cell)} ${floor - heroHeight * 0.6}) scale(${scale * 0.9})`}
          d={BURST}
        />
      )}
      {SIDES.filter((side) => !step.after[side].alive).map(hero)}
      {SIDES.filter((side) => step.after[side].alive).map(hero)}
    </>
  );
}
