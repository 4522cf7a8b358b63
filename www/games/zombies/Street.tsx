// The place of the zombie grid. It is drawn once for each size, in few paths, and dim behind the board.
import { useMemo } from 'preact/hooks';
import { range } from '../../ui/numbers.ts';
import { box, cloud, disc } from '../../ui/paths.ts';
import type { Arena } from './layout.ts';
import './street.css';

const HOUSE = 40;
/** The same for the same `seed`, and otherwise scattered from 0 to 1. */
const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898 + 1.3) * 437.585) % 1;

/** The parts of the `i`th house from the middle. Gabled and flat roofs take turns. */
function house(i: number) {
  const [left, storeys] = [i * HOUSE - HOUSE / 2, scatter(i) > 0.45 ? 3 : 2];
  const top = -17 * storeys - 6;
  const windows = range(1, storeys - 1).flatMap((storey) =>
    [7, 23].map((across) => {
      const [x, y] = [left + across, -17 * storey - 16];
      const panes = [0, 5.4].map((side) => box(x + side, y, 4.6, 4.6) + box(x + side, y + 5.4, 4.6, 5)).join('');
      return { panes, isLit: scatter(7 * i + storey + across) > 0.55 };
    }),
  );
  const panes = (isLit: boolean) => windows.map((window) => (window.isLit === isLit ? window.panes : '')).join('');
  const chimney = box(left + 28, top - 15, 5, 13) + box(left + 27, top - 17, 7, 2);
  return {
    [i % 2 ? 'fronts' : 'fronts other']: box(left, top, HOUSE, -top),
    roofs: `${i % 2 ? `M${left - 2} ${top + 1}l22-17 22 17z${chimney}` : `M${left - 2} ${top + 1}l5-9h34l5 9z`}M${left + 15} 0v-13a5 5 0 0 1 10 0v13z`,
    panes: panes(false),
    'panes lit': panes(true),
  };
}

function Lamp({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 5)`}>
      <path class="lamplight" d={disc(0, -60, 14)} />
      <path class="lamplight" d={disc(0, -60, 9)} />
      <path class="lamplight" d="M-3-56h6l15 59q-18 4-36 0z" />
      <path class="lantern" d="M-4-64h8l-1.4 8h-5.2z" />
      <path class="iron" d="M-5.5-64l5.5-5 5.5 5zM-3-56h6l-2.1 3v43l1.6 2v8h-5v-8l1.6-2v-43z" />
    </g>
  );
}

const bat = (x: number, y: number) => `M${x} ${y}q2-3 6-2q-2 1-2 3q-2.5-1-4 1.5q-1.5-2.5-4-1.5q0-2-2-3q4-1 6 2z`;

function draw(width: number, height: number, { plate, stand }: Arena) {
  const kerb = stand.y - 0.13 * stand.height;
  // The scenery's own unit, of which the sky is about a hundred and twenty high.
  const unit = Math.max(0.1, Math.min(kerb / (stand.y < plate.top ? 85 : 120), width / 170));
  const [half, top] = [width / 2 / unit, -kerb / unit];
  const along = (gap: number) => range(-Math.ceil(half / gap), Math.ceil(half / gap));
  const houses = along(HOUSE).map(house);
  const [moonX, moonY] = [half - Math.max(14, 0.13 * half), top + 19];
  const lamp = Math.min(half - 7, (width / 2 - stand.x + 0.62 * stand.height) / unit);
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it only clips; the drawing round it has the label.
    <svg class="street" width={width} height={height}>
      <rect class="air" width={width} height={kerb} />
      <rect class="pavement" y={kerb} width={width} height={Math.max(0, height - kerb)} />
      <g transform={`translate(${width / 2} ${kerb}) scale(${unit})`}>
        <path
          class="starlight"
          d={along(7)
            .map((i) => disc(7 * i, top * (0.55 + 0.42 * scatter(i)), 0.25 + 0.3 * scatter(i + 99)))
            .join('')}
        />
        <path class="moonlight" d={disc(moonX, moonY, 15)} />
        <path class="moon" d={disc(moonX, moonY, 10)} />
        <path
          class="craters"
          d={disc(moonX - 3, moonY - 3, 2.2) + disc(moonX + 4, moonY + 1, 1.4) + disc(moonX - 1, moonY + 5, 1.1)}
        />
        <path class="skyline" d={cloud(moonX - 21, moonY + 12, 4) + cloud(4 - half, top + 26, 5)} />
        <path
          class="skyline"
          d={along(17)
            .map((i) => box(17 * i, 0, 17.2, -52 - 30 * scatter(i + 40)))
            .join('')}
        />
        <path class="roofs" d={bat(16 - half, top + 11) + bat(28 - half, top + 17)} />
        {['fronts', 'fronts other', 'roofs', 'panes', 'panes lit'].map((part) => (
          <path key={part} class={part} d={houses.map((parts) => parts[part] ?? '').join('')} />
        ))}
        <path
          class="railings"
          d={`${along(4.5)
            .map((i) => `M${4.5 * i} 0l${scatter(i) - 0.5}-10 1.3-2 1.3 2 ${0.5 - scatter(i)} 10z`)
            .join('')}M${-half}-6v-1.3H${half}v1.3z`}
        />
        <path
          class="joints"
          d={`M${-half} .3H${half}${along(22)
            .map((i) => `M${22 * i} .3l${4 * i} 14`)
            .join('')}M${-half} 14.3H${half}`}
        />
        <Lamp x={-lamp} />
        <Lamp x={lamp} />
      </g>
    </svg>
  );
}

export function Street({ width, height, arena }: { width: number; height: number; arena: Arena }) {
  const { x, y, height: tall } = arena.stand;
  return useMemo(() => draw(width, height, arena), [width, height, x, y, tall]);
}

/** What the board lies on, so that its counts and colours are seen against a plain ground. */
export function Plate({ arena: { plate }, em }: { arena: Arena; em: number }) {
  return <rect class="plate" x={plate.left} y={plate.top} width={plate.width} height={plate.height} rx={0.6 * em} />;
}
