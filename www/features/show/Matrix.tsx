// Who beats whom, as a grid: a solid square where the row won, and an empty ring where it lost.
import { useMemo } from 'preact/hooks';
import { arenaInfo, type Tournament } from '../../core/core.ts';
import { fitted } from '../../ui/fitted.ts';
import { t } from '../../ui/i18n/language.ts';
import { type Contest, entrantAt, leadOf } from './contest.ts';
import { NAMED_ROWS } from './slides.ts';
import { pointsInWords } from './words.ts';
import './results.css';

/** Sizes are in cells. */
const NAME_SIZE = 0.62;

/** Two entrants: a row's and a column's. */
export type Pair = [number, number];

/** One path for each outcome, since a class has thousands of cells. A wider lead has a larger mark. */
function marksOf(tournament: Tournament, order: number[], smallest: number) {
  const { games } = arenaInfo();
  const paths = { won: '', lost: '', level: '' };
  for (const [y, one] of order.entries()) {
    for (const [x, other] of order.entries()) {
      const lead = leadOf(tournament, one, other);
      const side = smallest + (0.92 - smallest) * Math.sqrt(Math.abs(lead) / games);
      const [half, radius] = [side / 2, side / 2 - 0.04];
      const middle = `M${x + 0.5} ${y + 0.5}`;
      if (lead > 0) paths.won += `${middle}m${-half} ${-half}h${side}v${side}h${-side}z`;
      else if (lead < 0)
        paths.lost += `${middle}m${-radius} 0a.1 .1 0 0 0 ${2 * radius} 0a.1 .1 0 0 0 ${-2 * radius} 0`;
      else if (x !== y) paths.level += `${middle}m-.2 0h.4`;
    }
  }
  return paths;
}

interface MatrixProps {
  contest: Contest;
  /** How many of the table's rows it has, from the top. */
  rows: number;
  hasNames: boolean;
  marked?: Pair | undefined;
  onPoint?(pair: Pair): void;
  onPick?(pair: Pair): void;
}

export function Matrix({ contest, rows, hasNames, marked, onPoint, onPick }: MatrixProps) {
  const { tournament } = contest;
  const table = tournament.table.slice(0, rows);
  const order = table.map(({ entrant }) => entrant);
  const hasFigures = rows <= NAMED_ROWS;
  const marks = useMemo(() => marksOf(tournament, order, hasFigures ? 0.84 : 0.25), [tournament, rows]);
  const size = hasNames ? NAME_SIZE * (hasFigures ? 0.9 : 1) : rows / 24;
  const [left, top] = [(hasNames ? 11 : 2.4) * size, 1.7 * size];
  const [width, height] = [left + rows + size, top + rows + size / 2];
  // Without names, a few rows are numbered as on a ruler.
  const isLabelled = (row: number) => hasNames || row === 0 || (row + 1) % (rows > 60 ? 20 : rows > 30 ? 10 : 5) === 0;
  const withPair = (use: ((pair: Pair) => void) | undefined) => (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const one = order[Math.floor((rows * (event.clientY - box.top)) / box.height)];
    const other = order[Math.floor((rows * (event.clientX - box.left)) / box.width)];
    if (one !== undefined && other !== undefined && one !== other) use?.([one, other]);
  };
  return (
    <svg
      class="beats-grid"
      style={{ '--cells': width }}
      viewBox={`${-left} ${-top} ${width} ${height}`}
      role="img"
      aria-label={t('beats-how')}
    >
      {marked && (
        <path
          class="marked"
          d={`M${-left} ${order.indexOf(marked[0])}h${left + rows}v1H${-left}zM${order.indexOf(marked[1])} ${-top}h1V${rows}h-1z`}
        />
      )}
      <path class="diagonal" stroke-width={size / 12} d={`M0 0L${rows} ${rows}`} />
      <path class="match-won" d={marks.won} />
      <path class="match-lost" stroke-width={hasFigures ? 0.04 : 0.09} d={marks.lost} />
      {!hasFigures && <path class="match-level" d={marks.level} />}
      {/* A browser sets very small type badly, so the words are set large and scaled down. */}
      <g transform="scale(0.01)" font-size={100 * size}>
        {table.map(({ entrant, rank }, row) => {
          const [middle, number] = [100 * (row + 0.5), hasNames ? rank : row + 1];
          const name = fitted(entrantAt(contest, entrant).name, 100 * size, 830 * size);
          return (
            isLabelled(row) && (
              <g key={entrant}>
                {hasNames && (
                  <text class="centred end" x={-230 * size} y={middle} font-size={name.size}>
                    {name.text}
                  </text>
                )}
                <text class="quiet middle" x={-115 * size} y={middle}>
                  {number}
                </text>
                <text class="quiet middle" x={middle} y={-80 * size} font-size={(hasNames ? 82 : 100) * size}>
                  {number}
                </text>
              </g>
            )
          );
        })}
        {hasFigures &&
          order.flatMap((one, y) =>
            order.map((other, x) => {
              const lead = leadOf(tournament, one, other);
              return (
                x !== y && (
                  <text
                    key={`${x} ${y}`}
                    class={`bold middle ${lead > 0 ? 'reversed' : ''}`}
                    x={100 * x + 50}
                    y={100 * y + 50}
                    font-size="38"
                  >
                    {pointsInWords(lead)}
                  </text>
                )
              );
            }),
          )}
      </g>
      {onPoint && (
        // biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut; the two lists above the grid do the same.
        <rect
          class="cells"
          width={rows}
          height={rows}
          onMouseMove={withPair(onPoint)}
          onClick={withPair(onPick ?? onPoint)}
        />
      )}
    </svg>
  );
}

export function MatrixLegend() {
  return (
    <ul class="beats-legend">
      {(['won', 'lost'] as const).map((outcome) => (
        <li key={outcome}>
          <i class={`match-${outcome}`} />
          {t(`beats-${outcome}`)}
        </li>
      ))}
    </ul>
  );
}
