// The start of the proof: the three ways in which one cell can end, and the halves that come to the same.

import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { during } from '../../ui/playback/easing.ts';
import type { ProofSoFar } from './explanations.ts';
import type { ZombiesView } from './frame.ts';
import { halfOf } from './layout.ts';
import { HALVES, ONE_CELL } from './limits.ts';
import { stepDone } from './pose.ts';
import { NumberToken, Square } from './Square.tsx';

/** Who has the row's number and the column's, and what comes of it. */
const CASES = [
  { row: 'first', column: 'first', state: 'killed-first' },
  { row: 'first', column: 'second', state: 'out' },
  { row: 'second', column: 'second', state: 'killed-second' },
] as const;
const SIGNS = { first: '+', second: '−' };

type CasesProps = ZombiesView & { proof: ProofSoFar };

/** Each case is a cell with its words under it; on a phone, beside it. */
function Picture({ proof: { step, cell }, progress, size: { width, height } }: CasesProps & { size: Size }) {
  const { count } = cell;
  const [half, zombies] = count === 'a' ? ['a/2', 1] : [count / 2, count];
  const isStacked = height > width;
  const [across, down] = isStacked ? [360, 450] : [660, 270];
  const scale = Math.min(width / across, height / down);
  const halved = stepDone(HALVES, step, progress.value);
  return (
    <g transform={`translate(${(width - across * scale) / 2} ${(height - down * scale) / 2}) scale(${scale})`}>
      {CASES.map(({ row, column, state }, i) => {
        const done = stepDone(ONE_CELL + 1 + i, step, progress.value);
        const [hasRow, hasColumn] = [done > 0, done > 0.4];
        const midway = hasRow ? (`hit-${row}` as const) : 'open';
        const blow = hasColumn ? during(done, 0.4, 1) : during(done, 0, 0.4) || 1;
        const sum = `${SIGNS[row]}${half} ${SIGNS[column]} ${half}`;
        return (
          <g key={state} transform={isStacked ? `translate(95 ${94 + 150 * i})` : `translate(${120 + 220 * i} 96)`}>
            <NumberToken number={cell.row} owner={hasRow ? row : undefined} x={-74} y={0} size={34} />
            <NumberToken number={cell.column} owner={hasColumn ? column : undefined} x={0} y={-74} size={34} />
            <g opacity={1 - Math.min(1, 3 * halved)}>
              <Square
                count={zombies}
                label={count}
                max={zombies}
                state={hasColumn ? state : midway}
                blow={blow}
                detail="crowd"
              />
            </g>
            {halved > 0 &&
              [row, column].map((owner, side) => (
                <g
                  key={side}
                  class={owner}
                  opacity={Math.min(1, 3 * halved)}
                  transform={`translate(0 ${(side ? -3 : 3) * halved})`}
                >
                  <polygon class="half" points={halfOf(side, 0, 0, 50).join()} />
                  <text
                    class="middle bold reversed"
                    x={side ? 20 : -20}
                    y={side ? -29 : 29}
                    font-size={Math.min(24, 80 / String(half).length)}
                  >
                    {half}
                  </text>
                </g>
              ))}
            <g transform={isStacked ? 'translate(160 -44)' : 'translate(0 76)'} opacity={during(done, 0.5, 1)}>
              <text class="middle" font-size="18">
                {t(`proof-case-${state}`)}
              </text>
              <text class={`middle bold ${row === column ? `paint ${row}` : ''}`} y="38" font-size="42">
                {row === column ? SIGNS[row] + count : 0}
              </text>
              <text class="middle" y="78" font-size={Math.min(21, 340 / (sum.length + 2))} opacity={halved}>
                {halved > 0 && `= ${sum}`}
              </text>
            </g>
          </g>
        );
      })}
    </g>
  );
}

export function Cases(props: CasesProps) {
  return (
    <Drawing class="zombies-stage proof-stage" label={t('proof-0')}>
      {(size) => <Picture {...props} size={size} />}
    </Drawing>
  );
}
