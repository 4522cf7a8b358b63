// A gate post with a lantern at each end of the stones.
import { useMemo } from 'preact/hooks';
import type { LaneLayout } from './layout.ts';

/** `knocks` is how far each post leans outwards from a hero's bounce, from -1 to 1. */
export function Walls({ layout, knocks = [0, 0] }: { layout: LaneLayout; knocks?: number[] }) {
  const { track, floor, cellHeight, heroHeight, headroom } = layout;
  // A post is ten units wide, and its lantern thirty tall.
  const unit = Math.min(0.046 * track.pitch, 0.016 * heroHeight);
  const plinth = cellHeight / unit;
  const top = plinth + Math.min((0.92 * heroHeight) / unit, (heroHeight + headroom) / unit - 30);
  return useMemo(
    () => (
      <>
        {track.walls.map((face, end) => {
          const [outwards, knock] = [end ? 1 : -1, knocks[end] ?? 0];
          return (
            <g
              key={end}
              class="gate"
              transform={`translate(${face + outwards * 5.5 * unit} ${floor + cellHeight}) scale(${outwards * unit} ${unit})`}
            >
              <g transform={`rotate(${2.5 * knock})`}>
                <rect class="wall" x="-5" y={-top} width="10" height={top} />
                <path class="sheen" d={`M1.5 0V${-top}H5V0z`} />
                <path class="brass" d={`M-5 ${-plinth - 5}h10v2h-10zM-5 ${4 - top}h10v2h-10z`} />
                <g transform={`translate(0 ${-top})`}>
                  <circle class="glow" cy="-7" r="24" />
                  <circle class="glow" cy="-7" r="15" />
                  <path class="lantern" d="M-6-13h12v11H-6z" />
                  <path class="lattice" d="M-2-13v11M2-13v11" />
                  <path
                    class="roof"
                    d="M-9-2.5h18L6 1H-6zM-16-17Q-6-15-1.5-24L0-29l1.5 5Q6-15 16-17q-2 5-8 5H-8q-6 0-8-5z"
                  />
                </g>
              </g>
              <path class="plinth" d={`M-6.5 0V${-plinth}l1-2h11l2 2L8.5 0q-8 2-15 0z`} />
            </g>
          );
        })}
      </>
    ),
    [...track.walls, ...knocks, floor, cellHeight, unit, top],
  );
}
