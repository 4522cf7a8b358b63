// Three ranges of limestone peaks in ink wash, each dark at its summit and lost in mist at its foot.
import { range } from '../../../ui/numbers.ts';

/** Where across the picture it stands, and its height, both as shares. */
type Peak = [across: number, height: number];

// The middle is low and pale, since most of a duel is seen against it.
// biome-ignore format: a range to a line.
export const RANGES: Record<string, Peak[]> = {
  far: [[0.2, 0.86], [0.05, 0.7], [0.33, 0.62], [0.43, 0.44], [0.64, 0.5], [0.55, 0.36], [0.78, 0.72], [0.93, 0.92]],
  middle: [[0.115, 0.8], [0.255, 0.55], [0.36, 0.3], [0.85, 0.74], [0.715, 0.42], [0.99, 0.6], [0.62, 0.22]],
  near: [[0.01, 0.5], [0.165, 0.36], [0.075, 0.26], [0.925, 0.42], [0.8, 0.22]],
};

const STEPS = 24;
const PAGODA =
  'M-4 4v-9h-5q4-1 5.5-4v-3h-4q3.5-1 5-4v-3h-3.5q4-1 5.5-5l.5-6 .5 6q1.5 4 5.5 5h-3.5v3q1.5 3 5 4h-4v3q1.5 3 5.5 4h-5v9z';
const PINE = 'M-1 4q2-7 0-12h-9q3-4 8-4l-1-2h-5q4-5 9-5t9 5h-8l1 3q6 0 9 4h-10q2 5 0 11z';

interface PeakProps {
  x: number;
  height: number;
  reach: number;
  /** Any number: it gives the peak its own crags. */
  seed: number;
  wash: string;
  shade: string;
  crown: string | undefined;
}

function Mountain({ x, height, reach, seed, wash, shade, crown }: PeakProps) {
  const crags = (u: number) => 0.05 * Math.sin(8 * u + seed) + 0.022 * Math.sin(19 * u + 3 * seed);
  const shoulder = (u: number) => 0.2 * Math.exp(-(((u - 0.48 * Math.sign(Math.sin(5 * seed))) / 0.15) ** 2));
  const rise = (u: number) => (1 - u ** 4) * (1 / (1 + Math.abs(u / 0.42) ** 2.7) + shoulder(u) + crags(u) - crags(0));
  const point = (u: number, up: number) => `${(u * reach).toFixed(1)} ${(-up * height).toFixed(1)}`;
  const ridge = (from: number, to: number) => range(from, to).map((i) => point(i / STEPS, rise(i / STEPS)));
  /** A gully that winds from the ridge down to the mist. */
  const gully = (u: number, sway: number) =>
    range(0, 12).map((i) =>
      point(u + (i / 12) * (sway + 0.05 * Math.sin(1.3 * i + seed + 9 * u)), rise(u) * (1 - i / 12)),
    );
  /** The slope between a gully and the foot on its outer side. */
  const flank = (from: number, sway: number) => {
    const outwards = sway > 0 ? ridge(from, STEPS) : ridge(-STEPS, from).reverse();
    return `M${[...gully(from / STEPS, sway).reverse(), ...outwards].join('L')}z`;
  };
  return (
    <g transform={`translate(${x} 0)`}>
      {crown && <path class="crown" transform={`translate(0 ${-height}) scale(${height / 115})`} d={crown} />}
      <path fill={wash} d={`M${ridge(-STEPS, STEPS).join('L')}z`} />
      <path fill={shade} d={flank(1, 0.12)} />
      <path fill={shade} d={flank(8, 0.16)} />
      <path fill={shade} d={flank(-6, -0.16)} />
    </g>
  );
}

const CROWNS: Record<string, string> = { 'middle 4': PAGODA, 'near 1': PINE, 'near 3': PINE };

/** They stand on y = 0. `paint` gives the gradient of a name. */
export function Mountains({ width, height, paint }: { width: number; height: number; paint(name: string): string }) {
  return (
    <>
      {Object.entries(RANGES).map(([name, peaks], depth) => (
        <g key={name} class={name}>
          {peaks.map(([across, share], i) => (
            <Mountain
              key={across}
              x={across * width}
              height={share * height}
              reach={Math.max(0.075 * width, (0.2 + 0.36 * share) * height)}
              seed={1 + 2.3 * i + 7.1 * depth}
              wash={paint(name)}
              shade={paint('shade')}
              crown={CROWNS[`${name} ${i}`]}
            />
          ))}
        </g>
      ))}
    </>
  );
}
