// The table, revealed from the bottom.
import type { Placing } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import type { Contest } from './contest.ts';
import { Named } from './Named.tsx';
import { MEDALS, TOP_ROWS } from './slides.ts';
import { pointsInWords } from './words.ts';

/** A single column has larger text, and so room for fewer rows. */
const [ROWS_A_COLUMN, ROWS_ALONE] = [10, 7];

export function Batch({ contest, from, to }: { contest: Contest; from: number; to: number }) {
  const rows = contest.tournament.table.slice(from, to);
  const columns = Math.max(rows.length > ROWS_ALONE ? 2 : 1, Math.ceil(rows.length / ROWS_A_COLUMN));
  return (
    <>
      <h2>{t('show-table-heading')}</h2>
      <ol class="table-rows batch" style={{ '--columns': columns, '--rows': Math.ceil(rows.length / columns) }}>
        {rows.map(({ entrant, rank, tally }, i) => (
          <li key={entrant} class="arrives" style={{ '--order': (rows.length - 1 - i) / rows.length }}>
            <span class="rank">{rank}</span>
            <Named {...{ contest, entrant }} />
            <b>{pointsInWords(tally.points)}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

function TopRow({ contest, placing, isNew }: { contest: Contest; placing: Placing; isNew: boolean }) {
  const { entrant, rank, tally } = placing;
  return (
    <li class={`${isNew ? 'arrives newest' : ''} ${rank <= MEDALS ? `medal-${rank}` : ''}`}>
      <span class="rank">{rank}</span>
      <Named {...{ contest, entrant }} />
      <small>{t('show-tally', tally)}</small>
      <b>{pointsInWords(tally.points)}</b>
    </li>
  );
}

/** The rows above `row` are blank, and so is that one until the drum roll is over. */
export function Top({ contest, row, isSettled }: { contest: Contest; row: number; isSettled: boolean }) {
  return (
    <>
      <h2>{t('show-table-heading')}</h2>
      <ol class="table-rows top">
        {contest.tournament.table.slice(0, TOP_ROWS).map((placing, i) =>
          i > row || (i === row && isSettled) ? (
            <TopRow key={i} {...{ contest, placing }} isNew={i === row} />
          ) : (
            <li key={i} class={`withheld ${i === row ? 'trembles' : ''}`}>
              <span class="rank">{i + 1}</span>?
            </li>
          ),
        )}
      </ol>
    </>
  );
}
