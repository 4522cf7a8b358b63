// The place of the IQ game. It is drawn once for each size, in few paths, and pale behind the action.
import { useId, useMemo } from 'preact/hooks';
import { range } from '../../ui/numbers.ts';
import { box, cloud, disc } from '../../ui/paths.ts';
import './schoolyard.css';

const PANES = [-38, -24].flatMap((y) => [-57, -45, -33, -21, 13, 25, 37, 49].map((x) => [x, y] as const));
const panes = (isLit: boolean) =>
  PANES.filter((_, i) => (i % 3 === 1) === isLit)
    .map(([x, y]) => box(x, y, 3.6, 8) + box(x + 4.4, y, 3.6, 8))
    .join('');

const SCHOOL = (
  <>
    <path class="walls" d={box(-62, -43, 124, 43)} />
    <path class="roofs" d="M-66-42l6-7h120l6 7z" />
    <path class="walls tower" d={box(-10.5, -60, 21, 60)} />
    <path class="roofs" d="M-14-59L0-69l14 10zM-6 0v-17a6 6 0 0 1 12 0v17z" />
    <path class="panes" d={panes(false)} />
    <path class="panes lit" d={panes(true) + box(-4, -38, 8, 8)} />
    <path class="dial" d={`${disc(0, -51, 5)}M0-54v3l2.5 1`} />
  </>
);

function Tree({ x, size }: { x: number; size: number }) {
  return (
    <g transform={`translate(${x} 3) scale(${size})`}>
      <path class="trunk" d="M-4 0q2-14 1-24l-8-11 2-2 8 8 7-10 2 2-5 13q-1 12 2 24z" />
      <path class="leaves" d={disc(-15, -42, 13) + disc(14, -43, 14) + disc(0, -56, 16) + disc(0, -42, 11)} />
      <path class="leaves sunlit" d={disc(-4, -60, 9) + disc(-17, -46, 7) + disc(13, -48, 6)} />
    </g>
  );
}

/** Its squares shrink towards the school. */
const HOPSCOTCH = [1, 2, 1, 2, 1]
  .map((across, i) => {
    const corner = (column: number, row: number) =>
      `${column * (12 + 1.6 * row) + 5 * row - 12} ${3.4 * row + 0.3 * row * row}`;
    return range(0, across - 1)
      .map((j) => j - across / 2)
      .map((left) => `M${corner(left, i)}L${corner(left + 1, i)} ${corner(left + 1, i + 1)} ${corner(left, i + 1)}z`)
      .join('');
  })
  .join('');

interface SchoolyardProps {
  width: number;
  height: number;
  /** Where the children stand, and the pixels in one of their units. */
  floor: number;
  scale: number;
}

function draw({ width, height, floor, scale }: SchoolyardProps, glow: string) {
  const horizon = floor - 21 * scale;
  // The scenery's own unit, of which the sky is about a hundred high.
  const unit = Math.max(0.1, Math.min(horizon / 92, width / 190));
  const [half, top] = [width / 2 / unit, -horizon / unit];
  const along = (gap: number) => range(-Math.ceil(half / gap), Math.ceil(half / gap));
  const flag = -Math.min(half - 16, Math.max(78, 0.84 * half));
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it only clips; the drawing round it has the label.
    <svg class="schoolyard" width={width} height={height}>
      <linearGradient id={glow} x2="0" y2="1">
        <stop offset="0.1" stop-color="#ffb27a" stop-opacity="0" />
        <stop offset="1" stop-color="#ffb27a" />
      </linearGradient>
      <rect class="air" width={width} height={horizon} />
      <rect class="glow" fill={`url(#${glow})`} width={width} height={horizon} />
      <rect class="yard" y={horizon} width={width} height={height - horizon} />
      <g transform={`translate(${width / 2} ${horizon}) scale(${unit})`}>
        <path
          class="starlight"
          d={along(23)
            .map((i) => disc(23 * i + 7, top * (0.6 + 0.3 * Math.sin(i * 7.7) ** 2), 0.45))
            .join('')}
        />
        <path class="sun" d={disc(0.3 * half + 8, Math.min(-62, 0.62 * top), 7)} />
        <path
          class="clouds"
          d={
            cloud(-0.34 * half - 14, 0.68 * top, 4.5) +
            cloud(0.3 * half + 10, Math.min(-62, 0.62 * top) + 8, 3.6) +
            cloud(0.8 * half, 0.66 * top, 4) +
            cloud(-0.95 * half, 0.5 * top, 3.4)
          }
        />
        <path
          class="hills"
          d={along(70)
            .map((i) => `M${70 * i - 25} 0q50 ${-58 - 14 * Math.sin(i * 2.4)} 110 0z`)
            .join('')}
        />
        {SCHOOL}
        <path
          class="leaves hedge"
          d={`${along(11)
            .map((i) => `M${11 * i - 8} 0a8 ${9 + 2 * Math.sin(i * 2.1)} 0 0 1 16 0z`)
            .join('')}`}
        />
        <path
          class="pickets"
          d={`${along(5)
            .map((i) => `M${5 * i - 1.1} 1v-9l1.1-1.6 1.1 1.6v9z`)
            .join('')}M${-half} -5v-1.3H${half}v1.3z`}
        />
        <path class="verge" d={box(-half, 0, 2 * half, 3.5)} />
        <Tree x={Math.max(84, 0.88 * half)} size={0.95} />
        {half > 165 && <Tree x={-0.6 * half} size={0.7} />}
        <path class="pole" d={box(flag - 0.5, -62, 1, 64) + disc(flag, -63, 1.2) + box(flag - 4, 2, 8, 2.5)} />
        <path class="pennant" d={`M${flag + 0.5}-60q5-2 9 1t9 2q-5 5-9 4t-9 3z`} />
      </g>
      <path class="chalk" transform={`translate(${width / 2} ${floor - 14 * scale}) scale(${scale})`} d={HOPSCOTCH} />
    </svg>
  );
}

export function Schoolyard(props: SchoolyardProps) {
  const glow = useId();
  return useMemo(() => draw(props, glow), [props.width, props.height, props.floor, props.scale]);
}
