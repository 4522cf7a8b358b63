// A small board, with every count written out and a button for each number.

import type { Cell, Line } from '../../shell/core/core.ts';
import { t } from '../../shell/i18n/language.ts';
import { replying } from '../../shell/playback/playback.ts';
import { during } from '../../shell/playback/playhead.ts';
import { Drawing, range, type Size, Token } from '../../shell/ui/Drawing.tsx';
import { nameOf, pick, pointed, previewed, selected, showsTotals, type ZombiesView } from './model.ts';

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

function Board({ view, size: { width, height, em } }: { view: ZombiesView; size: Size }) {
  const { model, at, still } = view;
  const { n, core } = model;
  const totals = showsTotals(view);
  const roomy = width > 30 * em;
  const aside = totals ? (roomy ? 14 : 1 + 0.55 * String(2 * n * model.max).length) * em : 0;
  const pitch = Math.min((height - 2) / (n + EDGE), (width - aside - 2) / (n + EDGE), 7.5 * em);
  const [left, top] = [(width - aside - pitch * (n + EDGE)) / 2, (height - pitch * (n + EDGE)) / 2];
  const [x, y] = [left, top].map(
    (origin) => (index: number) => origin + pitch * (index ? EDGE + index - 0.5 : EDGE / 2),
  ) as [(i: number) => number, (i: number) => number];

  const { usersTurn, toMove } = core.moment(at);
  const open = usersTurn && !replying.value && !still;
  const lines = range(1, n).map((number) => core.line(number, at));
  const preview = !still && previewed.value && !lines[previewed.value - 1]?.owner ? previewed.value : 0;
  const last = core.pick(at);
  // The wave runs in from both edges, and each cell changes as it passes.
  const wave = during(view.progress.value, 0.05, 0.9) * (n + 1);
  const [before, after] = [wave <= n ? core.cells(at - 1, 0, 1, 1, n, n) : [], core.cells(at, preview, 1, 1, n, n)];
  const cells = after.map((cell, i) =>
    (cell.row === last?.number ? cell.column : cell.row) > wave ? (before[i] ?? cell) : cell,
  );
  const cross = (number: number, length: number) =>
    `M${x(1) - pitch / 2} ${y(number)}h${length * pitch}M${x(number)} ${y(1) - pitch / 2}v${length * pitch}`;
  const largest = Math.max(1, ...lines.map(({ total }) => total));

  const button = ({ owner, kills, total }: Line, number: number, onTop: boolean) => {
    const label = owner
      ? t('line-taken', { number, player: nameOf(model, owner) })
      : t('line-kills', { number, kills });
    const control = onTop &&
      !still && {
        role: 'button' as const,
        tabindex: 0,
        'data-testid': `pick-${number}`,
        'aria-label': totals ? `${label} ${t('line-total', { total })}` : label,
        'aria-disabled': !open || !!owner,
        onFocus: () => (previewed.value = number),
        onBlur: () => (previewed.value = undefined),
        onKeyDown: (event: KeyboardEvent) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          pick(view, number);
        },
      };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the top edge has the role and the keys; the left edge repeats it.
      <g
        key={number}
        class={`number ${owner ?? (open ? 'free' : '')}`}
        transform={onTop ? `translate(${x(number)} ${y(0)})` : `translate(${x(0)} ${y(number)})`}
        {...(control || { 'aria-hidden': true })}
        onPointerEnter={() => (previewed.value = number)}
        onPointerLeave={() => (previewed.value = undefined)}
        onClick={() => open && pick(view, number)}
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
      <g aria-hidden="true" onPointerLeave={() => (pointed.value = undefined)}>
        {cells.map((cell) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the Input tab chooses a cell by keyboard.
          <g
            key={`${cell.row}.${cell.column}`}
            opacity={preview && cell.row !== preview && cell.column !== preview ? 0.5 : 1}
            transform={`translate(${x(cell.column)} ${y(cell.row)})`}
            onPointerEnter={() => (pointed.value = [cell.row, cell.column])}
            onClick={() => (selected.value = [cell.row, cell.column])}
          >
            <Square cell={cell} max={model.max} size={pitch - Math.max(1.5, pitch / 24)} />
          </g>
        ))}
        {preview > 0 && <path class={`wave ${toMove}`} opacity="0.12" stroke-width={pitch} d={cross(preview, n)} />}
        {last && wave <= n && (
          <path
            class={`wave ${last.player}`}
            opacity={0.5 - (0.4 * wave) / n}
            stroke-width={pitch}
            d={cross(last.number, Math.min(n, wave))}
          />
        )}
        {totals && roomy && (
          <text class="quiet" x={x(n) + pitch / 2 + em} y={y(0)} font-size={0.86 * em}>
            {t('totals')}
          </text>
        )}
        {totals &&
          lines.map(({ owner, total }, i) => {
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

export function Grid(view: ZombiesView) {
  const { model, at } = view;
  const { n } = model;
  const cells = model.core.cells(at, 0, 1, 1, n, n);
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
