// Why the largest total is the best pick, drawn on the current board. The core supplies every figure.

import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { between, during, eased } from '../../ui/playback/easing.ts';
import type { ProofSoFar } from './explanations.ts';
import type { ZombiesView } from './frame.ts';
import { halfOf } from './layout.ts';
import { CANCEL, GATHER, SORT, SPLIT } from './limits.ts';
import { stepDone } from './pose.ts';
import { NumberToken } from './Square.tsx';

type Share = ProofSoFar['shares'][number];

/** The board and the bars of the totals: side by side, or on a phone one above the other. */
function layOut(n: number, { width, height, em }: Size) {
  const stacked = width < 28 * em && height > width;
  const side = Math.min(...(stacked ? [width, 0.56 * height] : [0.5 * width, height]), 8 * em * (n + 0.6));
  const pitch = side / (n + 0.6);
  const x = (column: number) => (stacked ? (width - side) / 2 : 0) + pitch * (column + 1.1);
  const y = (row: number) => (stacked ? 0 : (height - side) / 2) + pitch * (row + 1.1);
  const barPitch = stacked ? (height - side - 0.5 * em) / n : pitch;
  const barLeft = (stacked ? 0 : side) + Math.min(3.6 * em, pitch * 1.1);
  const barY = stacked ? (row: number) => height - barPitch * (n - row - 0.5) : y;
  return { pitch, x, y, barPitch, barLeft, barY };
}

function Picture({ view, proof, size }: { view: ZombiesView; proof: ProofSoFar; size: Size }) {
  const { width, em } = size;
  const { frame } = view;
  const { shares, step: at } = proof;
  const n = shares.length;
  const done = (step: number) => eased(stepDone(step, at, view.progress.value));
  const { pitch, x, y, barPitch, barLeft, barY } = layOut(n, size);
  const largest = Math.max(1, ...shares.map(({ total = 0 }) => total));
  const unit = (width - barLeft - (0.85 * String(largest).length + 1.6) * em) / largest;
  const thick = barPitch * 0.52;

  /** A number's row among the bars, and its owner, with any swap on show. */
  const rankAt = (share: Share, step: number) => {
    const swap = proof.swaps[step - SORT - 1];
    return (share.rank ?? 0) + Number(share.number === swap?.gives) - Number(share.number === swap?.takes);
  };
  const rowOf = (share: Share, i: number) =>
    at <= SORT ? between(i, share.rank ?? i, done(SORT)) : between(rankAt(share, at - 1), rankAt(share, at), done(at));
  const swap = proof.swaps[at - SORT - 1];
  const ownerOf = (share: Share) => {
    const isSwapped = (share.number === swap?.gives || share.number === swap?.takes) && done(at) > 0.5;
    if (!isSwapped) return share.owner;
    return share.owner === 'first' ? 'second' : 'first';
  };

  // A bar holds its row's halves and then its column's.
  const ends = [shares.map(() => 0), shares.map(({ cells }) => cells.reduce((sum, count) => sum + count, 0))] as const;
  const [, filled] = ends;
  const halves = shares.flatMap((row, i) =>
    shares.flatMap((column, j) =>
      ends.map((end, half) => {
        const to = half ? j : i;
        const [count, share] = [row.cells[j] ?? 0, half ? column : row];
        const start = end[to] ?? 0;
        end[to] = start + count;
        const contested = ownerOf(row) !== ownerOf(column);
        // Halves leave one after another, so that the eye can follow them.
        const flown = eased(during(stepDone(GATHER, at, view.progress.value), (0.5 * to) / n, 0.5 + (0.5 * to) / n));
        // Halves with one owner join up again.
        const parted = (done(SPLIT) - (contested ? 0 : done(CANCEL))) * pitch * (half ? 0.02 : -0.02);
        const [left, middle] = [barLeft + start * unit, barY(rowOf(share, to))];
        const triangle = halfOf(half, x(j) + parted, y(i) - parted, pitch * 0.44);
        const bar = [
          left,
          middle - thick / 2,
          left + count * unit,
          middle - thick / 2,
          left + count * unit,
          middle + thick / 2,
          left,
          middle + thick / 2,
        ];
        const look = `half ${ownerOf(share) ?? (half ? 'of-column' : 'of-row')} ${contested ? 'contested' : ''}`;
        return (
          <g key={`${i}.${j}.${half}`}>
            <polygon class={look} opacity={1 - 0.5 * done(GATHER) + 0.5 * done(CANCEL)} points={triangle.join()} />
            {flown > 0 && count > 0 && (
              <polygon class={look} points={triangle.map((from, k) => between(from, bar[k] ?? 0, flown)).join()} />
            )}
          </g>
        );
      }),
    ),
  );

  const label = (share: Share, cx: number, cy: number) => (
    <NumberToken number={share.number} owner={ownerOf(share)} x={cx} y={cy} size={Math.min(pitch * 0.56, 2.4 * em)} />
  );
  // A count sits on a plate of its own, clear of the cut.
  const digits = String(frame.max).length;
  const font = pitch * Math.min(0.36, 1.2 / digits);
  const plate = { width: font * (0.6 * digits + (digits > 2 ? 0.2 : 0.7)), height: 1.3 * font };
  return (
    <>
      {halves}
      {shares.map((share, i) => (
        <g key={share.number}>
          {label(share, x(i), y(-0.8))}
          {label(share, x(-0.8), y(i))}
          {share.cells.map((count, j) => (
            <g key={shares[j]?.number} transform={`translate(${x(j)} ${y(i)})`}>
              <rect class="badge" {...plate} x={-plate.width / 2} y={-plate.height / 2} rx={font / 2} />
              <text class="middle bold" font-size={font}>
                {count}
              </text>
            </g>
          ))}
          {share.total !== undefined && (
            <g opacity={done(GATHER)} transform={`translate(0 ${barY(rowOf(share, i))})`}>
              {label(share, barLeft - Math.min(pitch * 0.38, 1.6 * em), 0)}
              <rect
                class={ownerOf(share) ? `paint ${ownerOf(share)}` : 'unowned'}
                opacity="0.6"
                x={barLeft + (filled[i] ?? 0) * unit}
                y={-thick / 2}
                width={(share.total - (filled[i] ?? 0)) * unit}
                height={thick}
              />
              <text
                class={`centred ${share.number === swap?.gives || share.number === swap?.takes ? 'bold' : ''}`}
                x={barLeft + share.total * unit + 0.4 * em}
                font-size={Math.min(1.4 * em, barPitch * 0.7)}
              >
                {ownerOf(share) && (ownerOf(share) === 'first' ? '+' : '−')}
                {share.total}
              </text>
            </g>
          )}
        </g>
      ))}
    </>
  );
}

export function ProofStage({ proof, ...view }: ZombiesView & { proof: ProofSoFar }) {
  const totals = proof.shares.map(({ number, total = 0 }) => t('labelled', { label: String(number), value: total }));
  return (
    <Drawing
      class="zombies-stage proof-stage"
      label={
        proof.step < GATHER
          ? t('board-picture', { n: view.frame.n })
          : `${t('totals')} ${totals.join(t('list-separator'))}`
      }
    >
      {(size) => <Picture view={view} proof={proof} size={size} />}
    </Drawing>
  );
}
