// What the class can look through after the show.
import type { Send } from '../../../app/session/intents.ts';
import { Beatable } from '../../../features/show/Beatable.tsx';
import { type Contest, entrantAt } from '../../../features/show/contest.ts';
import { Standings } from '../../../features/show/Standings.tsx';
import { WhoBeatsWhom } from '../../../features/show/WhoBeatsWhom.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { HomeworkIntent } from '../state/update.ts';
import { foulsInWords } from './words.ts';

function Fouls({ contest }: { contest: Contest }) {
  const fouled = contest.tournament.table.filter(({ fouls }) => fouls);
  if (!fouled.length) return null;
  return (
    <section class="stack">
      <h2>{t('tournament-fouls')}</h2>
      <ul class="stack fouls">
        {fouled.map((placing) => (
          <li key={placing.entrant}>
            <b>{entrantAt(contest, placing.entrant).name}</b>
            <p class="small">{foulsInWords(placing)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Results({ contest, send }: { contest: Contest; send: Send<HomeworkIntent> }) {
  return (
    <div class="tournament-results">
      <div class="stack">
        {contest.tournament.champion === undefined && <p class="differences">{t('tournament-nobody')}</p>}
        <section class="stack">
          <h2>{t('show-table-heading')}</h2>
          <Standings contest={contest} />
        </section>
        <Fouls contest={contest} />
      </div>
      <div class="stack">
        <section class="stack">
          <h2>{t('beats-heading')}</h2>
          <WhoBeatsWhom contest={contest} onPick={(played) => send({ type: 'show', view: 'match', row: played + 1 })} />
        </section>
        {contest.tournament.champion !== undefined && (
          <section class="stack">
            <h2>{t('beatable-heading')}</h2>
            <Beatable contest={contest} />
          </section>
        )}
      </div>
    </div>
  );
}
