// The platform at night, and its crowd.
import { useId } from 'preact/hooks';
import { range, scattered } from '../../ui/numbers.ts';
import type { RingLayout } from './ringLayout.ts';

/** It hangs from above the origin, and is about ten units across. */
function Lantern({ x, y, size, glow }: { x: number; y: number; size: number; glow: string }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 10})`}>
      <circle r="15" fill={`url(#${glow})`} />
      <path class="cord" d={`M0 ${(-10 * y) / size}V0`} />
      <ellipse class="lantern" rx="5.6" ry="4.8" />
      <ellipse class="flame" rx="2.6" ry="4.4" />
      <path class="ribs" d="M0-4.8v9.6M-1.5-4.6q-4.5 4.6 0 9.2M1.5-4.6q4.5 4.6 0 9.2" />
      <path class="gilt" d="M-2.4-5.5h4.8v1.2h-4.8zM-2.4 4.3h4.8v1.2h-2.1v1l.6 4h-1.8l.6-4v-1h-2.1z" />
    </g>
  );
}

/** A hall with turned-up eaves, standing on the origin. */
const HALL = 'M-26 0v-16q-9-1-13-8q14 2 22-9v-6q-8-1-11-7q14 1 19-9h18q5 10 19 9q-3 6-11 7v6q8 11 22 9q-4 7-13 8V0z';

export function RingScenery({ width, height, em, scale, floor, child, apron, edge }: RingLayout) {
  const id = useId();
  const [sky, beam, glow] = [`${id}sky`, `${id}beam`, `${id}glow`];
  const [half, back, inset] = [width / 2, floor - 13 * scale, 20 * scale];
  const stars = range(1, 46).map(
    (i) => `M${(scattered(i, Math.SQRT2) - 0.5) * width} ${scattered(i * i, Math.E) * 0.7 * floor}h.1`,
  );
  const post = Math.min(edge - inset - 4 * scale, half);
  const ropes = [20, 38].map((up) => `M${-post} ${back - up * scale}q${post} ${7 * scale} ${2 * post} 0`);
  const lantern = Math.min(2.4 * em, 0.075 * width);
  return (
    <g class="ring-scenery" transform={`translate(${half})`}>
      <linearGradient id={sky} x2="0" y2="1">
        <stop stop-color="#17122b" />
        <stop offset="1" stop-color="#4a2c55" />
      </linearGradient>
      <linearGradient id={beam} x2="0" y2="1">
        <stop stop-color="#fff3cf" stop-opacity="0.02" />
        <stop offset="1" stop-color="#fff3cf" stop-opacity="0.3" />
      </linearGradient>
      <radialGradient id={glow}>
        <stop stop-color="#ff9a4d" stop-opacity="0.55" />
        <stop offset="1" stop-color="#ff9a4d" stop-opacity="0" />
      </radialGradient>
      <rect x={-half} width={width} height={height} fill={`url(#${sky})`} />
      <path class="starlight" stroke-width={0.09 * em} d={stars.join('')} />
      <g class="skyline">
        <rect x={-half} y={back} width={width} height={height - back} />
        {[-0.86, 0, 0.86].map((across) => (
          <path
            key={across}
            transform={`translate(${across * half} ${back + 1}) scale(${(across ? 1.35 : 1) * scale})`}
            d={HALL}
          />
        ))}
      </g>
      <path class="ropes" stroke-width={1.3 * scale} d={ropes.join('')} />
      <path class="boards" d={`M${-edge} ${apron.top}L${inset - edge} ${back}H${edge - inset}L${edge} ${apron.top}z`} />
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path
            fill={`url(#${beam})`}
            d={`M${child + 14 * scale} 0h${12 * scale}L${child + 50 * scale} ${floor}h${-100 * scale}z`}
          />
          <ellipse class="pool" cx={child} cy={floor - scale} rx={50 * scale} ry={8 * scale} />
          <rect class="apron" x={post - 2.5 * scale} y={back - 46 * scale} width={5 * scale} height={49 * scale} />
          <circle class="gilt" cx={post} cy={back - 48 * scale} r={3.8 * scale} />
          <Lantern x={half - 0.85 * lantern} y={floor - 92 * scale} size={lantern} glow={glow} />
          {half - child > 125 * scale && (
            <Lantern x={half - 2.1 * lantern} y={floor - 118 * scale} size={0.62 * lantern} glow={glow} />
          )}
        </g>
      ))}
      <rect class="apron" x={-edge} y={apron.top} width={2 * edge} height={apron.height + 0.8 * em} />
      <rect class="gilt" x={-edge} y={apron.top} width={2 * edge} height={0.1 * em} />
      <text class="gilt bold middle" y={apron.top + 0.53 * apron.height} font-size={1.5 * em}>
        擂
      </text>
    </g>
  );
}

/** Heads and shoulders against the platform. They jump, with their hands up, as `cheer` runs from 0 to 1. */
export function Crowd({ layout: { width, height, em, apron }, cheer }: { layout: RingLayout; cheer: number }) {
  const first = apron.top + apron.height + 0.55 * em;
  const count = Math.ceil(width / em / 1.5);
  const rows = Math.ceil((height - first) / em / 1.1);
  const person = (i: number, row: number) => {
    const own = scattered(i + 17 * row, Math.SQRT2);
    const jump = 0.3 * Math.abs(Math.sin(Math.PI * cheer * (2 + (i % 2))));
    const [x, y] = [1.5 * (i + 0.3 * own - (row % 2) / 2), 1.1 * row + 0.35 * own - jump];
    const head = `M${x - 0.42} ${y}a.42 .42 0 1 1 .84 0a.42 .42 0 1 1-.84 0`;
    const up = 0.95 * Math.min(1, 4 * cheer);
    const arms =
      cheer > 0 && own > 0.4
        ? `M${x - 0.6} ${y + 0.7}l-.2 ${-up}a.1 .1 0 0 1 .26-.06l.26 ${up}zM${x + 0.3} ${y + 0.7}l.26 ${-up}a.1 .1 0 0 1 .26 .06l-.2 ${up}z`
        : '';
    return `${head}M${x - 0.8} ${y + 2.2}v-1.1a.8 .75 0 0 1 1.6 0v1.1z${arms}`;
  };
  return range(0, rows - 1).map((row) => (
    <path
      key={row}
      class={`crowd ${row % 2 ? 'nearer' : ''}`}
      transform={`translate(0 ${first}) scale(${em})`}
      d={range(0, count)
        .map((i) => person(i, row))
        .join('')}
    />
  ));
}
