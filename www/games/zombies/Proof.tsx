// Why the largest total is the best pick, drawn on the current board. The core supplies every figure.
import { type Label, t } from '../../shell/i18n/language.ts';
import { between, during, eased } from '../../shell/playback/easing.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Drawing, type Size, Token } from '../../shell/ui/Drawing.tsx';
import type { ProofSoFar, ZombiesView } from './frame.ts';
import { HeatSquare } from './Grid.tsx';
import { CANCEL, GATHER, SORT, SPLIT } from './limits.ts';

type Share = ProofSoFar['shares'][number];

const OUTLINE: Label[] = ['proof-1', 'proof-2', 'proof-3', 'proof-4', 'proof-5'];

export function ProofSteps({ frame, at, place, play }: ZombiesView) {
  const shown = frame.proof?.shares.length ?? 0;
  return (
    <>
      <ol class="listing outline">
        {OUTLINE.map((label, i) => (
          <li key={label} aria-current={i + 1 === Math.min(at, OUTLINE.length) ? 'step' : undefined}>
            {i + 1}. {t(label)}
          </li>
        ))}
      </ol>
      {frame.n > shown && <p class="soft small">{t('proof-partial', { shown })}</p>}
      {place === 'play' && <Button label={t('proof-leave')} onClick={() => play({ type: 'proof', on: false })} />}
    </>
  );
}

/** The board and the bars of the totals: side by side, or on a phone one above the other. */
function layOut(n: number, { width, height, em }: Size) {
  const stacked = width < 28 * em && height > width;
  const side = Math.min(...(stacked ? [width, 0.56 * height] : [0.42 * width, height]), 6 * em * (n + 0.6));
  const pitch = side / (n + 0.6);
  const x = (column: number) => (stacked ? (width - side) / 2 : 0) + pitch * (column + 1.1);
  const y = (row: number) => (stacked ? 0 : (height - side) / 2) + pitch * (row + 1.1);
  const barPitch = stacked ? (height - side - 0.5 * em) / n : pitch;
  const barLeft = (stacked ? 0 : side) + Math.min(3.6 * em, pitch * 0.9);
  const barY = stacked ? (row: number) => height - barPitch * (n - row - 0.5) : y;
  return { pitch, x, y, barPitch, barLeft, barY };
}

function Picture({ view, proof, size }: { view: ZombiesView; proof: ProofSoFar; size: Size }) {
  const { width, em } = size;
  const { at, frame } = view;
  const { shares } = proof;
  const n = shares.length;
  /** How far a step of the proof has played: 0 before it, 1 after. */
  const done = (step: number) => (at === step ? eased(view.progress.value) : Number(at > step));
  const { pitch, x, y, barPitch, barLeft, barY } = layOut(n, size);
  const largest = Math.max(1, ...shares.map(({ total = 0 }) => total));
  const unit = (width - barLeft - (0.62 * String(largest).length + 1.8) * em) / largest;
  const thick = barPitch * 0.52;

  /** A number's row among the bars, and its owner, with any swap on show. */
  const placeAt = (share: Share, step: number) => {
    const swap = proof.swaps[step - SORT - 1];
    return (share.rank ?? 0) + Number(share.number === swap?.gives) - Number(share.number === swap?.takes);
  };
  const rowOf = (share: Share, i: number) =>
    at <= SORT
      ? between(i, share.rank ?? i, done(SORT))
      : between(placeAt(share, at - 1), placeAt(share, at), done(at));
  const swap = proof.swaps[at - SORT - 1];
  const ownerOf = (share: Share) => {
    const isSwapped = (share.number === swap?.gives || share.number === swap?.takes) && done(at) > 0.5;
    if (!isSwapped) return share.owner;
    return share.owner === 'first' ? 'second' : 'first';
  };

  const filled = shares.map(() => 0);
  const halves = shares.flatMap((row, i) =>
    shares.flatMap((column, j) =>
      [i, j].map((to, half) => {
        const [count, share] = [row.cells[j] ?? 0, half ? column : row];
        const start = filled[to] ?? 0;
        filled[to] = start + count;
        const contested = ownerOf(row) !== ownerOf(column);
        // Halves leave one after another, so that the eye can follow them.
        const flown =
          at === GATHER ? eased(during(view.progress.value, (0.5 * to) / n, 0.5 + (0.5 * to) / n)) : done(GATHER);
        const [r, parted] = [pitch * 0.44, done(SPLIT) * pitch * 0.035 * (half ? 1 : -1)];
        const [cx, cy, left, middle] = [x(j) + parted, y(i) + parted, barLeft + start * unit, barY(rowOf(share, to))];
        const triangle = half
          ? [cx + r, cy - r, cx + r, cy - r, cx + r, cy + r, cx - r, cy + r]
          : [cx - r, cy - r, cx + r, cy - r, cx - r, cy + r, cx - r, cy + r];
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
          <g key={`${i}.${j}.${half}`} opacity={done(SPLIT)}>
            <polygon class={look} opacity={1 - 0.6 * done(GATHER) + 0.6 * done(CANCEL)} points={triangle.join()} />
            {flown > 0 && count > 0 && (
              <polygon class={look} points={triangle.map((from, k) => between(from, bar[k] ?? 0, flown)).join()} />
            )}
          </g>
        );
      }),
    ),
  );

  const label = (share: Share, cx: number, cy: number) => (
    <g class={ownerOf(share)}>
      <Token
        class={ownerOf(share) ? 'paint' : 'blank'}
        first={ownerOf(share) === 'first'}
        x={cx}
        y={cy}
        size={Math.min(pitch * 0.54, 2.2 * em)}
      />
      <text
        class={`bold middle ${ownerOf(share) ? 'reversed' : ''}`}
        x={cx}
        y={cy}
        font-size={Math.min(pitch * Math.min(0.32, 0.72 / String(frame.n).length), 1.1 * em)}
      >
        {share.number}
      </text>
    </g>
  );
  return (
    <>
      {halves}
      {shares.map((share, i) => (
        <g key={share.number}>
          {label(share, x(i), y(-0.8))}
          {label(share, x(-0.8), y(i))}
          {share.cells.map((count, j) => (
            <g key={shares[j]?.number} transform={`translate(${x(j)} ${y(i)})`}>
              <g opacity={1 - done(SPLIT)}>
                <HeatSquare count={count} max={frame.max} size={pitch * 0.92} />
              </g>
              <text
                class="middle haloed"
                opacity={done(SPLIT)}
                font-size={pitch * Math.min(0.36, 1.2 / String(frame.max).length)}
              >
                {count}
              </text>
            </g>
          ))}
          {share.total !== undefined && (
            <g opacity={done(GATHER)} transform={`translate(0 ${barY(rowOf(share, i))})`}>
              {label(share, barLeft - Math.min(pitch * 0.36, 1.4 * em), 0)}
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
                font-size={Math.min(1.1 * em, barPitch * 0.7)}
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
      class="proof-stage"
      label={
        view.at < GATHER
          ? t('board-picture', { n: view.frame.n })
          : `${t('totals')} ${totals.join(t('list-separator'))}`
      }
    >
      {(size) => <Picture view={view} proof={proof} size={size} />}
    </Drawing>
  );
}
