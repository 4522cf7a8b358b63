// The whole corridor, small, with a frame round what the camera shows.
import { useMemo } from 'preact/hooks';
import { Token } from '../../ui/Drawing.tsx';
import { clamp, range } from '../../ui/numbers.ts';
import { COLOURS, SIDES } from './heroes.ts';
import { type LaneLayout, MAP } from './layout.ts';
import type { Poses } from './pose.ts';

export function Minimap({ layout, mapTop, poses }: { layout: LaneLayout; mapTop: number; poses: Poses }) {
  const { track, shot, width, em } = layout;
  const { cells } = track;
  const pitch = Math.min(1.3 * em, (width - 10) / cells);
  const x = (cell: number) => (width - cells * pitch) / 2 + (clamp(cell, 1, cells) - 0.5) * pitch;
  const y = mapTop + (MAP / 2) * em;
  const size = 0.88 * pitch;
  const numbered = pitch > 0.7 * em;
  const taken = poses.heroes.map(({ cell }) => Math.round(cell));
  const shared = taken[0] === taken[1];
  const number = (cell: number, name: string) =>
    numbered && (
      <text class={`${name} middle`} x={x(cell)} y={y} font-size={0.62 * pitch}>
        {cell}
      </text>
    );
  const tiles = useMemo(
    () =>
      range(1, cells).map((cell) => (
        <g key={cell}>
          <Token class="rail" first={false} x={x(cell)} y={y} size={size} />
          {number(cell, '')}
        </g>
      )),
    [cells, width, y, em],
  );
  return (
    <g class="minimap">
      <rect class="strip" y={mapTop} width={width} height={MAP * em} />
      {tiles}
      {[...SIDES].reverse().map((side) => {
        const cell = taken[side] ?? 0;
        return (
          <g key={side} class={COLOURS[side]}>
            <Token
              first={side === 0}
              x={x(cell)}
              y={y}
              size={Math.max(size, 0.5 * em) * (shared && side === 1 ? 1.14 : 1.04)}
            />
            {cell >= 1 && cell <= cells && number(cell, 'reversed bold')}
          </g>
        );
      })}
      <rect
        class="here"
        x={x(shot.first) - pitch / 2 - 1}
        y={mapTop + 2}
        width={x(shot.last) - x(shot.first) + pitch + 2}
        height={MAP * em - 4}
        rx={0.25 * em}
      />
    </g>
  );
}
