// A pick's two waves on a small board.
import type { ReadonlySignal } from '@preact/signals';
import { BURST } from '../../ui/Drawing.tsx';
import { during } from '../../ui/playback/easing.ts';
import type { SeenPick } from './frame.ts';
import type { Lattice } from './layout.ts';
import { COLUMN_WAVE, crossingTime, ROW_WAVE, SPENT } from './pose.ts';

interface WaveProps {
  shot: SeenPick;
  n: number;
  lattice: Lattice;
  progress: ReadonlySignal<number>;
}

/** Lights the row and then the column, with a flash where they cross. */
export function Wave({ shot: { number, player }, n, lattice: { pitch, x, y }, progress: playing }: WaveProps) {
  const progress = playing.value;
  const fading = 1 - during(progress, SPENT + 0.1, 1);
  if (fading === 0) return null;
  const half = 0.48 * pitch;
  const sweep = (transform: string, part: number) => {
    const front = part * n * pitch;
    const crest = (behind: number, thickness: number) =>
      `M${Math.max(0, front - behind * half)} ${-half}q${1.1 * half} ${half} 0 ${2 * half}q${(1.1 - thickness) * half} ${-half} 0 ${-2 * half}z`;
    return (
      part > 0 && (
        <g transform={transform}>
          <rect
            class="beam"
            y={-half}
            width={front}
            height={2 * half}
            rx={half / 5}
            fill-opacity={0.32 * fading}
            stroke-opacity={fading}
          />
          {part < 1 && <path class="crest" d={crest(0.3, 0.7) + crest(0.8, 0.45) + crest(1.25, 0.25)} />}
        </g>
      )
    );
  };
  const crossing = crossingTime(number, n);
  const flash = during(progress, crossing, crossing + 0.18);
  const reach = Math.max(pitch, 0.16 * n * pitch);
  return (
    <g class={`${player} overlay`}>
      {sweep(`translate(${x(1) - pitch / 2} ${y(number)})`, during(progress, ROW_WAVE, COLUMN_WAVE))}
      {sweep(`translate(${x(number)} ${y(1) - pitch / 2}) rotate(90)`, during(progress, COLUMN_WAVE, SPENT))}
      {flash > 0 && flash < 1 && (
        <g transform={`translate(${x(number)} ${y(number)})`}>
          <circle
            class="beam"
            r={reach * (0.4 + 0.5 * flash)}
            fill-opacity={0.8 * (1 - flash)}
            stroke-opacity={1 - flash}
          />
          <path class="crest" transform={`rotate(${30 * flash}) scale(${(reach / 46) * (1 - flash ** 3)})`} d={BURST} />
        </g>
      )}
    </g>
  );
}
