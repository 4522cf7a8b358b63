// The cells and the walls of one lane.
import { clamp, range } from '../../ui/numbers.ts';
import type { LaneLayout } from './layout.ts';

interface TileProps {
  layout: LaneLayout;
  cell: number;
  label: string;
  class: string;
}

export function Tile({ layout: { track, floor, cellHeight, em }, cell, label, class: name }: TileProps) {
  const { pitch } = track;
  const size = Math.min(0.62 * cellHeight, Math.max(0.68 * em, pitch * 0.5), (4 * em) / label.length);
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

export function Floor({ layout, lit }: { layout: LaneLayout; lit: number | undefined }) {
  const { track, shot, floor, cellHeight, heroHeight, em } = layout;
  const every = [1, 5].find((cells) => cells * track.pitch > (cells === 1 ? 0.95 : 2) * em) ?? 10;
  const width = clamp(0.26 * track.pitch, 2, 1.1 * em);
  const wall = { y: floor - heroHeight * 0.95, width, height: heroHeight * 0.95 + cellHeight, rx: width / 4 };
  const inView = range(Math.max(1, Math.floor(shot.first) - 1), Math.min(track.cells, Math.ceil(shot.last) + 1));
  return (
    <>
      <rect class="wall" x={track.walls[0] - width} {...wall} />
      <rect class="wall" x={track.walls[1]} {...wall} />
      {inView.map((cell) => (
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
