import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { type Contest, entrantAt } from './contest.ts';
import { Named } from './Named.tsx';
import { pointsInWords } from './words.ts';
import './results.css';

/** The whole table. */
export function Standings({ contest }: { contest: Contest }) {
  const { table, champion } = contest.tournament;
  return (
    <table class="plain league-table">
      <thead>
        <tr>
          {(['rank', 'bot', 'won', 'drawn', 'lost', 'points'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`standings-${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.map(({ entrant, rank, tally, fouls }) => {
          return (
            <tr
              key={entrant}
              data-testid="standing"
              data-student={entrantAt(contest, entrant).id}
              data-points={tally.points}
            >
              <td>{rank}</td>
              <th scope="row">
                <div>
                  <Named {...{ contest, entrant }} />
                  {entrant === champion && <b class="crowned">{t('award-champion')}</b>}
                  {fouls > 0 && (
                    <span class="bad small">
                      <Icon name="alert" />
                      {t('standings-fouls', { count: fouls })}
                    </span>
                  )}
                </div>
              </th>
              <td>{tally.won}</td>
              <td>{tally.drawn}</td>
              <td>{tally.lost}</td>
              <td>
                <b>{pointsInWords(tally.points)}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
