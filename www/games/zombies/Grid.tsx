// A small board, with every count written out and a button for each number.
import type { Cell } from '../../shell/core/core.ts';
import { t } from '../../shell/i18n/language.ts';
import { during } from '../../shell/playback/easing.ts';
import { Drawing, type Size, Token } from '../../shell/ui/Drawing.tsx';
import { range } from '../../shell/ui/numbers.ts';
import type { Line, ZombiesFrame } from './frame.ts';
import type { StageView } from './pointer.ts';
import { nameOf } from './words.ts';

/** The share of a cell that the edge of numbers takes. */
const EDGE = 0.85;

export function HeatSquare({
  count,
  max,
  size,
  class: name = '',
}: {
  count: number;
  max: number;
  size: number;
  class?: string;
}) {
  const square = { x: -size / 2, y: -size / 2, width: size, height: size, rx: size / 11 };
  const heat = count / Math.max(1, max);
  return (
    <g class={name}>
      <rect class="heat-low" {...square} />
      <rect class="heat-high" {...square} opacity={heat} />
      <text class={`middle ${heat > 0.6 ? 'on-high' : 'on-low'}`} font-size={countSize(size, max)}>
        {count}
      </text>
    </g>
  );
}

const countSize = (size: number, max: number) => size * Math.min(0.42, 1.42 / String(max).length);

function Square({ cell: { count, state, doomed }, max, size }: { cell: Cell; max: number; size: number }) {
  const [kind, player] = state.split('-');
  const square = { x: -size / 2, y: -size / 2, width: size, height: size, rx: size / 11 };
  const corner = -size * 0.34;
  return (
    <g class={player}>
      {kind === 'open' || kind === 'hit' ? (
        <HeatSquare count={count} max={max} size={size} />
      ) : (
        <>
          <rect class={kind === 'out' ? 'lost' : 'paint'} {...square} />
          <text class={`middle ${kind === 'out' ? 'quiet' : 'bold reversed'}`} font-size={countSize(size, max)}>
            {count}
          </text>
        </>
      )}
      {kind === 'out' && <path class="strike" d={`M${corner} ${-corner}L${-corner} ${corner}`} />}
      {player && (
        <Token
          class={kind === 'hit' ? 'paint ringed' : 'reversed'}
          first={player === 'first'}
          x={corner}
          y={corner}
          size={size * 0.18}
        />
      )}
      {doomed && <rect class="doomed" {...square} />}
    </g>
  );
}

/** Who has a number or what picking it would do, and its total if those are shown. */
export function describeLine(frame: ZombiesFrame, number: number): string {
  const { owner, kills = 0, total } = frame.line(number);
  const state = owner ? t('line-taken', { number, player: nameOf(frame, owner) }) : t('line-kills', { number, kills });
  return total === undefined ? state : `${state} ${t('line-total', { total })}`;
}

const whole = (n: number): { rows: [number, number]; columns: [number, number] } => ({ rows: [1, n], columns: [1, n] });

function Board({ view, size: { width, height, em } }: { view: StageView; size: Size }) {
  const { frame, at, pointer, play } = view;
  const { n, usersTurn, toMove, showsTotals: totals } = frame;
  const takesMoves = view.place === 'play';
  const roomy = width > 30 * em;
  const aside = totals ? (roomy ? 14 : 1 + 0.55 * String(2 * n * frame.max).length) * em : 0;
  const pitch = Math.min((height - 2) / (n + EDGE), (width - aside - 2) / (n + EDGE), 7.5 * em);
  const [left, top] = [(width - aside - pitch * (n + EDGE)) / 2, (height - pitch * (n + EDGE)) / 2];
  const [x, y] = [left, top].map(
    (origin) => (index: number) => origin + pitch * (index ? EDGE + index - 0.5 : EDGE / 2),
  ) as [(i: number) => number, (i: number) => number];

  const open = usersTurn && !view.replying && takesMoves;
  const lines = range(1, n).map(frame.line);
  const pointed = takesMoves ? pointer.number.value : undefined;
  const preview = pointed && !lines[pointed - 1]?.owner ? pointed : undefined;
  const last = frame.picks[at - 1];
  // The wave runs in from both edges, and each cell changes as it passes.
  const wave = during(view.progress.value, 0.05, 0.9) * (n + 1);
  const before = wave <= n ? frame.cells({ ...whole(n), earlier: true }) : [];
  const cells = frame
    .cells({ ...whole(n), preview })
    .map((cell, i) => ((cell.row === last ? cell.column : cell.row) > wave ? (before[i] ?? cell) : cell));
  const cross = (number: number, length: number) =>
    `M${x(1) - pitch / 2} ${y(number)}h${length * pitch}M${x(number)} ${y(1) - pitch / 2}v${length * pitch}`;
  const largest = Math.max(1, ...lines.map(({ total = 0 }) => total));

  const button = ({ owner }: Line, number: number, onTop: boolean) => {
    const control = onTop &&
      takesMoves && {
        role: 'button' as const,
        tabindex: 0,
        'data-testid': `pick-${number}`,
        'aria-label': describeLine(frame, number),
        'aria-disabled': !open || !!owner,
        onFocus: () => (pointer.number.value = number),
        onBlur: () => (pointer.number.value = undefined),
        onKeyDown: (event: KeyboardEvent) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          play({ type: 'pick', number });
        },
      };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the top edge has the role and the keys; the left edge repeats it.
      <g
        key={number}
        class={`number ${owner ?? (open ? 'free' : '')}`}
        transform={onTop ? `translate(${x(number)} ${y(0)})` : `translate(${x(0)} ${y(number)})`}
        {...(control || { 'aria-hidden': true })}
        onPointerEnter={() => (pointer.number.value = number)}
        onPointerLeave={() => (pointer.number.value = undefined)}
        onClick={() => open && play({ type: 'pick', number })}
      >
        <rect x={-pitch / 2} y={-pitch / 2} width={pitch} height={pitch} fill="transparent" />
        <Token
          class={owner ? 'paint' : 'blank'}
          first={owner === 'first'}
          x={0}
          y={0}
          size={Math.min(pitch * 0.76, 3.2 * em)}
        />
        <text class={`bold middle ${owner ? 'reversed' : ''}`} font-size={Math.min(pitch * 0.42, 1.5 * em)}>
          {number}
        </text>
      </g>
    );
  };

  return (
    <>
      {lines.map((line, i) => button(line, i + 1, true))}
      {lines.map((line, i) => button(line, i + 1, false))}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes focus, and the table below is read instead. */}
      <g aria-hidden="true" onPointerLeave={() => (pointer.cell.value = undefined)}>
        {cells.map((cell) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the Input tab chooses a cell by keyboard.
          <g
            key={`${cell.row}.${cell.column}`}
            opacity={preview && cell.row !== preview && cell.column !== preview ? 0.5 : 1}
            transform={`translate(${x(cell.column)} ${y(cell.row)})`}
            onPointerEnter={() => (pointer.cell.value = cell)}
            onClick={() => play({ type: 'select', cell: { row: cell.row, column: cell.column } })}
          >
            <Square cell={cell} max={frame.max} size={pitch - Math.max(1.5, pitch / 24)} />
          </g>
        ))}
        {preview && <path class={`wave ${toMove}`} opacity="0.12" stroke-width={pitch} d={cross(preview, n)} />}
        {last && wave <= n && (
          <path
            class={`wave ${lines[last - 1]?.owner}`}
            opacity={0.5 - (0.4 * wave) / n}
            stroke-width={pitch}
            d={cross(last, Math.min(n, wave))}
          />
        )}
        {totals && roomy && (
          <text class="quiet" x={x(n) + pitch / 2 + em} y={y(0)} font-size={0.86 * em}>
            {t('totals')}
          </text>
        )}
        {totals &&
          lines.map(({ owner, total = 0 }, i) => {
            const [start, length] = [x(n) + pitch / 2 + (roomy ? em : 0), roomy ? (9.5 * em * total) / largest : 0];
            return (
              <g key={i} class={owner}>
                <rect
                  class={owner ? 'paint' : 'unowned'}
                  x={start}
                  y={y(i + 1) - pitch * 0.19}
                  width={length}
                  height={pitch * 0.38}
                  rx="3"
                />
                <text class="centred" x={start + length + 0.4 * em} y={y(i + 1)} font-size={(roomy ? 1 : 0.85) * em}>
                  {total}
                </text>
              </g>
            );
          })}
      </g>
    </>
  );
}

export function Grid(view: StageView) {
  const { n } = view.frame;
  const cells = view.frame.cells(whole(n));
  return (
    <>
      <Drawing interactive class="grid-stage" label={t('board-picture', { n })}>
        {(size) => <Board view={view} size={size} />}
      </Drawing>
      <div class="unseen">
        <table>
          <caption>{t('board-picture', { n })}</caption>
          <tbody>
            {range(0, n - 1).map((row) => (
              <tr key={row}>
                {cells.slice(row * n, row * n + n).map(({ column, count, state }) => (
                  <td key={column}>{state === 'open' ? count : `${count} ${t(`state-${state}`)}`}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
