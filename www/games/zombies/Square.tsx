// One cell of a small board, a hundred units across and centred on the origin.
import type { Player } from '../../core/core.ts';
import { Token } from '../../ui/Drawing.tsx';
import { range } from '../../ui/numbers.ts';
import { during } from '../../ui/playback/easing.ts';
import { crowdSize, type SquarePose, toppled } from './pose.ts';

export const SQUARE = { x: -50, y: -50, width: 100, height: 100, rx: 9 };
const FRAME = { x: -46.5, y: -46.5, width: 93, height: 93, rx: 6 };

/** What there is room for beside the count. */
export type Detail = 'crowd' | 'one' | 'none';

const EYES = 'M-7-22a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0M2-22.5a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0';
const FACES: Record<string, string> = {
  open: 'M-3-22v.4M4.6-22.5v.4M-4-15l2-1.5 2 1.5 2-1.5 2 1.5',
  hit: 'M-6-24.5l4 2.5-4 2.5M6-24.5l-4 2.5 4 2.5M-2-15a2 1.5 0 1 0 4 0a2 1.5 0 1 0-4 0',
  killed: 'M-6-24l4 4m0-4l-4 4M2-24l4 4m0-4l-4 4M-3-15h6',
  out: 'M-3-22v.4M4.6-22.5v.4M-4-16.5q4 4 8 0',
};

/** About thirty units tall, standing on the origin with its arms out. */
function Zombie({ kind, transform }: { kind: string; transform: string }) {
  return (
    <g class={`zombie ${kind}`} transform={transform}>
      <path class="rags" d="M-6-13h11v8l-1 5h-3l-1-4-2 4h-4z" />
      <path class="flesh" d="M3-11h10v3.5h-10zM-9-25q0-6 6-6l1-2 2 2 2-2 1 2q6 0 6 6v8q0 5-5 5h-8q-5 0-5-5z" />
      {(kind === 'open' || kind === 'out') && <path class="eyes" d={EYES} />}
      <path class="features" d={FACES[kind]} />
    </g>
  );
}

/** Up to five stand in the front row, and the rest behind them. */
function Crowd({ size, kind, blow, scale }: { size: number; kind: string; blow: number; scale: number }) {
  const front = size > 5 ? Math.ceil(size / 2) : size;
  const back = size - front;
  return range(0, size - 1).map((i) => {
    // The blow passes through a crowd from one to the next.
    const struck = during(blow, (0.15 * i) / size, 0.85 + (0.15 * (i + 1)) / size);
    const flinch = Math.sin(Math.PI * Math.sqrt(during(struck, 0, 0.7)));
    const fall = kind === 'killed' ? toppled(struck) : 0;
    const lean = -78 * fall - (kind === 'hit' ? 9 * struck : 0) - 24 * flinch;
    const [column, columns] = i < back ? [i, back] : [i - back, front];
    const gap = Math.min(23 * scale, (62 - 8 * fall) / Math.max(1, front - 1));
    const x = (column - (columns - 1) / 2) * gap + 15 * scale * fall + (i < back && back === front ? 4 : 0);
    const y = (i < back ? 31 : 45) - 11 * flinch - 6 * scale * fall;
    return <Zombie key={i} kind={kind} transform={`translate(${x} ${y}) rotate(${lean}) scale(${scale})`} />;
  });
}

interface SquareProps extends SquarePose {
  count: number;
  /** What is written, if not the count. */
  label?: string | number;
  max: number;
  detail: Detail;
}

export function Square({ count, label = count, max, state, blow, detail }: SquareProps) {
  const [kind = 'open', player] = state.split('-') as [string, Player | undefined];
  const heat = count / Math.max(1, max);
  const size = Math.min(crowdSize(count, max), { crowd: 9, one: 1, none: 0 }[detail]);
  const hits = { hit: [player], killed: [player, player], out: ['first', 'second'] }[kind] ?? [];
  // With no room for fallen zombies, the whole cell takes their killer's colour.
  const isSolid = kind === 'killed' && detail === 'none';
  const onHeat = heat > 0.6 && kind !== 'out' ? 'on-high' : 'on-low';
  const settled = Math.min(1, 3 * blow);
  // The marks of its hits take the corners that the count leaves free.
  const [countY, countWidth, hitsY] = { crowd: [-25, 104, -37], one: [-20, 150, 35], none: [-4, 150, 36] }[detail];
  return (
    <g class={player}>
      <rect class="heat-low" {...SQUARE} />
      <rect class="heat-high" {...SQUARE} opacity={heat} />
      {kind === 'out' && <rect class="lost" {...SQUARE} opacity={0.65 * settled} />}
      {kind === 'killed' && (
        <rect class={isSolid ? 'paint' : 'claimed'} {...(isSolid ? SQUARE : FRAME)} opacity={settled} />
      )}
      <Crowd
        size={size}
        kind={kind}
        blow={blow}
        scale={detail === 'crowd' ? Math.max(1.05, 1.65 - 0.14 * size) : 1.3}
      />
      <text
        class={`middle bold ${isSolid ? 'reversed' : onHeat}`}
        y={countY}
        font-size={Math.min(detail === 'crowd' ? 40 : 52, (countWidth ?? 0) / String(max).length)}
      >
        {label}
      </text>
      {hits.map((by, i) => (
        <Token
          key={i}
          class={`${by} ${isSolid ? 'reversed' : 'paint ringed'}`}
          first={by === 'first'}
          x={i ? 37 : -37}
          y={hitsY ?? 0}
          size={detail === 'crowd' ? 14 : 19}
        />
      ))}
    </g>
  );
}

/** A row's or a column's number, in its owner's colour and shape. */
export function NumberToken(props: {
  number: number | string;
  owner: Player | undefined;
  x: number;
  y: number;
  size: number;
}) {
  const { number, owner, x, y, size } = props;
  return (
    <g class={owner}>
      <rect
        class={owner ? 'token paint' : 'token blank'}
        x={x - size / 2}
        y={y - size / 2}
        width={size}
        height={size}
        rx={size * { first: 0.5, second: 0.1, free: 0.28 }[owner ?? 'free']}
      />
      <text
        class={`bold middle ${owner ? 'reversed' : ''}`}
        x={x}
        y={y}
        font-size={size * Math.min(0.62, 1.4 / String(number).length)}
      >
        {number}
      </text>
    </g>
  );
}
