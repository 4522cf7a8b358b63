// The place where the duel is fought: a lake among mountains, by day or by night. Nothing in it moves.
import { useId, useMemo } from 'preact/hooks';
import { range } from '../../../ui/numbers.ts';
import { Mountains, RANGES } from './Mountains.tsx';
import { Bamboo, Lotus } from './Plants.tsx';
import './scenery.css';

interface Landscape {
  width: number;
  height: number;
  /** Above this the sky is left plain, for captions. */
  top: number;
  /** The far shore. */
  horizon: number;
  /** The line of the stones, behind which the bamboo grows. */
  floor: number;
  /** Only faint mountains and the lake, for a strip that has room for the heroes and little else. */
  isCalm: boolean;
}

const GRADIENTS = ['sky', 'lake', 'shade', ...Object.keys(RANGES)];
const CLOUD =
  'M-40 0a3 3 0 0 1 0-6h22a3 3 0 0 0 0-6h-8a3 3 0 0 1 0-6h44a3 3 0 0 1 0 6h-6a3 3 0 0 0 0 6h34a3 3 0 0 1 0 6z';
const BIRD = 'M0 0q-4-6-11-5 6 1 11 7.5 4-7.5 12-10Q4-7 0 0z';
const BOAT =
  'M-22-5q22 5 44-1-5 7-13 7h-20q-7 0-11-6zM-10-3q0-8 8-8t8 8zM11-3l1-8h-3l4.5-3.5L18-11h-3l1 8zM16-9l17-9v.7z';

/** The `i`th of a row of shares that look random and never clump. */
const scattered = (i: number, stride: number) => (i * stride) % 1;

function Heavens({ width, top, rise }: { width: number; top: number; rise: number }) {
  const unit = Math.min(rise, 0.34 * width) / 100;
  const at = (across: number, down: number, scale = 1) =>
    `translate(${across * width} ${top + down * rise}) scale(${scale * unit})`;
  return (
    <>
      <g class="stars">
        {range(1, Math.round(width / 22)).map((i) => (
          <circle
            key={i}
            cx={scattered(i * i, 0.7549) * width}
            cy={top + scattered(i, 0.5698) * 0.6 * rise}
            r={0.6 + scattered(i, 0.382) ** 3 * 1.2}
          />
        ))}
      </g>
      <g transform={at(0.7, 0.3)}>
        <circle class="halo" r="29" />
        <circle class="halo" r="23" />
        <circle class="sun" r="18" />
        <path class="craters" d="M-9-9a4 4 0 1 0 .1 0zM5 2a5 5 0 1 0 .1 0zM6-11a2 2 0 1 0 .1 0z" />
        <path class="cloud" transform="translate(-17 17) scale(0.55)" d={CLOUD} />
      </g>
      <path class="cloud" transform={at(0.36, 0.26, 0.5)} d={CLOUD} />
      <g class="birds">
        <path transform={at(0.5, 0.17, 0.36)} d={BIRD} />
        <path transform={at(0.535, 0.11, 0.28)} d={BIRD} />
        <path transform={at(0.548, 0.22, 0.22)} d={BIRD} />
      </g>
    </>
  );
}

function Painting({ width, height, top, horizon, floor, isCalm, id }: Landscape & { id: string }) {
  const paint = (name: string) => `url(#${id}-${name})`;
  const [rise, depth] = [horizon - top, height - horizon];
  const peak = Math.min(rise, Math.max(0.36 * width, 170));
  const mountains = () => <Mountains width={width} height={peak} paint={paint} />;
  const cane = Math.min(floor - top, 0.42 * width) / 108;
  return (
    <g class={isCalm ? 'scenery calm' : 'scenery'}>
      {GRADIENTS.map((name) => (
        <linearGradient key={name} id={`${id}-${name}`} class={name} x2="0" y2="1">
          <stop offset={name === 'sky' ? top / horizon : 0} />
          <stop offset="1" />
        </linearGradient>
      ))}
      <rect fill={paint('sky')} width={width} height={horizon + 1} />
      {!isCalm && <Heavens width={width} top={top} rise={rise} />}
      <g class="mountains" transform={`translate(0 ${horizon})`}>
        {mountains()}
      </g>
      <rect fill={paint('lake')} y={horizon} width={width} height={depth} />
      <g class="reflection" transform={`translate(0 ${horizon}) scale(1 ${-depth / peak})`}>
        {mountains()}
      </g>
      <path
        class="wavelets"
        d={range(1, Math.round(width / 36))
          .map((i) => {
            const down = scattered(i, 0.5698);
            return `M${scattered(i, 0.7549) * width} ${horizon + (0.04 + 0.92 * down) * depth}h${14 + 34 * down}`;
          })
          .join('')}
      />
      {!isCalm && (
        <>
          <path class="boat" transform={`translate(${0.46 * width} ${horizon + 3}) scale(${peak / 300})`} d={BOAT} />
          {[0, 1].map((side) => (
            <g key={side} transform={`translate(${side * width} ${height}) scale(${side ? -cane : cane} ${cane})`}>
              <g transform={`translate(0 ${(floor - height) / cane + 3})`}>
                <Bamboo />
              </g>
              <g transform={`translate(${13 + 3 * side} -2.6) scale(0.34)`}>
                <Lotus />
              </g>
            </g>
          ))}
        </>
      )}
    </g>
  );
}

export function Scenery(landscape: Landscape) {
  const id = useId();
  return useMemo(() => <Painting {...landscape} id={id} />, Object.values(landscape));
}
