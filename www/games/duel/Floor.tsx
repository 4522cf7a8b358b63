// The stepping stones of one lane, which are its cells.
import { useMemo } from 'preact/hooks';
import { range } from '../../ui/numbers.ts';
import type { LaneLayout } from './layout.ts';

interface StoneProps {
  layout: LaneLayout;
  cell: number;
  label: string;
  class: string;
}

export function Stone({ layout: { track, floor, cellHeight, em }, cell, label, class: name }: StoneProps) {
  const [half, height] = [0.45 * track.pitch, cellHeight];
  const size = Math.min(0.62 * height, Math.max(0.68 * em, half), (4 * em) / label.length, 0.64 * track.pitch);
  // No two neighbours are worn alike.
  const [left, right] = [2.4, 4.1].map((turn) => 0.07 * Math.sin(turn * cell)) as [number, number];
  const lip = Math.min(0.15 * height, 0.4 * half);
  const at = (across: number, down: number) => `${across * half} ${down * height}`;
  const flank = `M${at(-0.8, 0)}Q${at(-0.98, 0.08)} ${at(-1 + left, 0.4 + left)}L${at(-1.03, 0.8)}Q${at(-0.95, 0.98)} ${at(3 * left, 0.98)}T${at(1.03, 0.8)}L${at(1 + right, 0.4 + 2 * right)}Q${at(0.98, 0.08)} ${at(0.8, 0)}z`;
  return (
    <g class={`cell ${name}`} transform={`translate(${track.x(cell)} ${floor})`}>
      <ellipse class="wake" cy={0.92 * height} rx={1.16 * half} ry={1.4 * lip} />
      <path d={flank} />
      <ellipse class="tread" cy={0.03 * height} rx={0.84 * half} ry={lip} />
      <text class="middle" y={0.57 * height} font-size={size}>
        {label}
      </text>
    </g>
  );
}

/** `marks` gives a class to the cells that stand out. */
export function Floor({ layout, marks = {} }: { layout: LaneLayout; marks?: Record<number, string> }) {
  const { track, shot, floor, cellHeight, em } = layout;
  return useMemo(() => {
    const every = [1, 5].find((cells) => cells * track.pitch > (cells === 1 ? 0.8 : 2) * em) ?? 10;
    const inView = range(Math.max(1, Math.floor(shot.first) - 1), Math.min(track.cells, Math.ceil(shot.last) + 1));
    return (
      <g>
        {inView.map((cell) => (
          <Stone
            key={cell}
            layout={layout}
            cell={cell}
            label={cell % every === 0 || cell === 1 ? String(cell) : ''}
            class={marks[cell] ?? ''}
          />
        ))}
      </g>
    );
  }, [track.cells, track.pitch, shot.first, floor, cellHeight, em, JSON.stringify(marks)]);
}
