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
  const size = Math.min(0.62 * height, Math.max(0.68 * em, half), (4 * em) / label.length);
  // No two neighbours are worn alike.
  const wear = 0.05 * half * Math.sin(2.4 * cell);
  const lip = Math.min(0.17 * height, 0.4 * half);
  const flank = `M${-half} 0Q${-1.08 * half - wear} ${0.6 * height} ${-0.86 * half} ${0.9 * height}Q${6 * wear} ${1.1 * height} ${0.86 * half} ${0.9 * height}Q${1.08 * half - wear} ${0.6 * height} ${half} 0z`;
  return (
    <g class={`cell ${name}`} transform={`translate(${track.x(cell)} ${floor})`}>
      <ellipse class="wake" cy={0.93 * height} rx={1.1 * half} ry={1.2 * lip} />
      <path d={flank} />
      <ellipse class="tread" rx={half} ry={lip} />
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
