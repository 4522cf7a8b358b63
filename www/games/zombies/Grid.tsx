// A small board, with every count written out and a button for each number.
import { useMemo } from 'preact/hooks';
import type { Cell, CellState } from '../../core/core.ts';
import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import type { Line, SeenPick, ZombiesView } from './frame.ts';
import { type Lattice, latticeOf, layOut, layOutCard } from './layout.ts';
import { Players } from './Players.tsx';
import type { StageView } from './pointer.ts';
import { squareAt } from './pose.ts';
import { describeLine, describeState } from './Readout.tsx';
import { type Detail, NumberToken, SQUARE, Square } from './Square.tsx';
import { Plate, Street } from './Street.tsx';
import { Wave } from './Wave.tsx';

interface Part {
  view: StageView;
  lattice: Lattice;
}

const whole = (n: number): { rows: [number, number]; columns: [number, number] } => ({ rows: [1, n], columns: [1, n] });

/** Only the cells in the last pick's row and column follow the animation, and each is drawn again only while it moves. */
function StruckSquare(props: { view: ZombiesView; cell: Cell; before: CellState; shot: SeenPick; detail: Detail }) {
  const { view, cell, before, shot, detail } = props;
  const pose = squareAt(cell, before, shot, view.frame.n, view.progress.value);
  const { max } = view.frame;
  return useMemo(
    () => <Square {...pose} count={cell.count} max={max} detail={detail} />,
    [pose.state, pose.blow, cell.count, max, detail],
  );
}

/** A frame round a number, its row and its column. */
function Cross({ lattice: { pitch, edge, x, y }, number, n }: { lattice: Lattice; number: number; n: number }) {
  const length = edge + n * pitch;
  return (
    <g class="marked overlay">
      <rect x={x(0) - edge / 2} y={y(number) - pitch / 2} width={length} height={pitch} rx={pitch / 8} />
      <rect x={x(number) - pitch / 2} y={y(0) - edge / 2} width={pitch} height={length} rx={pitch / 8} />
    </g>
  );
}

function Totals({
  lines,
  lattice: { pitch, x, y },
  room,
  em,
}: {
  lines: Line[];
  lattice: Lattice;
  room: number;
  em: number;
}) {
  const left = x(lines.length) + pitch / 2 + 0.4 * em;
  const largest = Math.max(1, ...lines.map(({ total = 0 }) => total));
  const font = Math.min(0.5 * pitch, 1.5 * em, (1.6 * room) / String(largest).length);
  return (
    <>
      <text class="quiet centred" x={left} y={y(0)} font-size={0.85 * em}>
        {t('totals')}
      </text>
      {lines.map(({ owner, total = 0 }, i) => (
        <g key={i} class={owner} transform={`translate(${left} ${y(i + 1)})`}>
          <text class="bold" y={0.15 * font} font-size={font}>
            {total}
          </text>
          <rect
            class={owner ? 'paint' : 'unowned'}
            y={0.4 * font}
            width={(room * total) / largest}
            height={0.35 * font}
            rx="2"
          />
        </g>
      ))}
    </>
  );
}

function NumberButton({ view, lattice, number, line, onTop }: Part & { number: number; line: Line; onTop: boolean }) {
  const { frame, pointer, play } = view;
  const { pitch, edge, x, y } = lattice;
  const isFree = view.place === 'play' && frame.usersTurn && !view.replying && !line.owner;
  const point = () => (pointer.number.value = number);
  const leave = () => (pointer.number.value = undefined);
  // The top edge has the role and the keys; the left edge repeats it.
  const control = onTop &&
    view.place === 'play' && {
      role: 'button' as const,
      tabindex: 0,
      'data-testid': `pick-${number}`,
      'aria-label': describeLine(frame, number),
      'aria-disabled': !isFree,
      onFocus: point,
      onBlur: leave,
      onKeyDown: (event: KeyboardEvent) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        play({ type: 'pick', number });
      },
    };
  const [width, height] = onTop ? [pitch, edge] : [edge, pitch];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: see `control`.
    <g
      class={`number ${isFree ? 'free' : ''} ${number === frame.marked ? 'lit' : ''}`}
      transform={onTop ? `translate(${x(number)} ${y(0)})` : `translate(${x(0)} ${y(number)})`}
      {...(control || { 'aria-hidden': true })}
      onPointerEnter={point}
      onPointerLeave={leave}
      onClick={() => isFree && play({ type: 'pick', number })}
    >
      <rect x={-width / 2} y={-height / 2} width={width} height={height} fill="transparent" />
      <NumberToken number={number} owner={line.owner} x={0} y={0} size={0.8 * Math.min(edge, pitch)} />
    </g>
  );
}

function Squares({ view, lattice, em }: Part & { em: number }) {
  const { frame, pointer, play } = view;
  const { n, last } = frame;
  const { pitch, x, y } = lattice;
  const pointed = view.place === 'play' ? pointer.number.value : undefined;
  const preview = pointed && !frame.line(pointed).owner ? pointed : undefined;
  const before = frame.cells({ ...whole(n), earlier: true });
  // One zombie leaves room for a larger count, which the back row needs sooner.
  let detail: Detail = pitch > (view.place === 'lesson' ? 4.8 : 3.7) * em ? 'crowd' : 'one';
  if (pitch < 30) detail = 'none';
  const square = (cell: Cell, i: number) =>
    last && (cell.row === last.number || cell.column === last.number) ? (
      <StruckSquare view={view} cell={cell} before={before[i]?.state ?? cell.state} shot={last} detail={detail} />
    ) : (
      <Square count={cell.count} max={frame.max} state={cell.state} blow={1} detail={detail} />
    );
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes focus, and the table below is read instead.
    <g aria-hidden="true" onPointerLeave={() => (pointer.cell.value = undefined)}>
      {frame.cells({ ...whole(n), preview }).map((cell, i) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the Input tab chooses a cell by keyboard.
        <g
          key={i}
          opacity={preview && cell.row !== preview && cell.column !== preview ? 0.45 : 1}
          transform={`translate(${x(cell.column)} ${y(cell.row)}) scale(${pitch / 105})`}
          onPointerEnter={() => (pointer.cell.value = cell)}
          onClick={() => play({ type: 'select', cell: { row: cell.row, column: cell.column } })}
        >
          {square(cell, i)}
          {cell.doomed && <rect class="doomed" {...SQUARE} />}
        </g>
      ))}
    </g>
  );
}

function Board({ view, size }: { view: StageView; size: Size }) {
  const { n, max, last, marked, showsTotals, line } = view.frame;
  const { em } = size;
  const room = Math.max(2.3, 0.55 * String(2 * n * max).length, Math.min(4, size.width / em / 12)) * em;
  const arena = view.place === 'card' ? layOutCard(size) : layOut(size, showsTotals ? room + 0.4 * em : 0);
  const { board, stand } = arena;
  const lattice = latticeOf(board, n, em);
  const lines = range(1, n).map(line);
  const part = { view, lattice };
  return (
    <>
      {view.place !== 'paper' && <Street width={size.width} height={size.height} arena={arena} />}
      {view.place !== 'paper' && <Plate arena={arena} em={em} />}
      {[true, false].map((onTop) =>
        lines.map((line, i) => <NumberButton key={i} {...part} number={i + 1} line={line} onTop={onTop} />),
      )}
      <Squares {...part} em={em} />
      {marked && <Cross lattice={lattice} number={marked} n={n} />}
      {last && <Wave shot={last} n={n} lattice={lattice} progress={view.progress} />}
      {showsTotals && <Totals lines={lines} lattice={lattice} room={room} em={em} />}
      <Players {...part} size={size} stand={stand} />
    </>
  );
}

/** The board for a screen reader. */
function Table({ frame }: ZombiesView) {
  const { n } = frame;
  const cells = frame.cells(whole(n));
  return (
    <div class="unseen">
      <table>
        <caption>{t('board-picture', { n })}</caption>
        <tbody>
          {range(0, n - 1).map((row) => (
            <tr key={row}>
              {cells.slice(row * n, row * n + n).map(({ column, count, state }) => (
                <td key={column}>{state === 'open' ? count : `${count} ${describeState(frame, state)}`}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Grid(view: StageView) {
  return (
    <>
      <Drawing interactive class="zombies-stage grid-stage" label={t('board-picture', { n: view.frame.n })}>
        {(size) => <Board view={view} size={size} />}
      </Drawing>
      {view.place !== 'card' && <Table {...view} />}
    </>
  );
}
