// The parts of a tournament that fill the page: the show, a match's replay and the certificates.
import type { ComponentChildren } from 'preact';
import { Certificates } from '../../../features/show/Certificates.tsx';
import { entrantAt } from '../../../features/show/contest.ts';
import { MatchReplay } from '../../../features/show/MatchReplay.tsx';
import { Show } from '../../../features/show/Show.tsx';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { SkipShow } from './PlayBar.tsx';
import type { TournamentProps } from './tournament.ts';

/** Nothing unless one of them is asked for, and the matches have been played. */
export function spectacleOf({
  state,
  send,
  marking,
  tournament: { contest, isSettled },
}: TournamentProps): ComponentChildren {
  if (!contest || !isSettled) return undefined;
  const { playsTo, view, row = 0, slide = 1 } = state;
  const back = <Button icon="back" label={t('homework-back')} onClick={() => send({ type: 'show' })} />;
  if (playsTo === 'show' && contest.tournament.champion !== undefined)
    return (
      <main class="tournament-show" tabIndex={-1}>
        <Show
          contest={contest}
          start={slide - 1}
          onMove={(at) => send({ type: 'slide', slide: at + 1 })}
          onEnd={() => send({ type: 'playTournament', to: 'table' })}
        >
          <SkipShow send={send} />
        </Show>
      </main>
    );
  if (view === 'certificates')
    return (
      <main class="page" tabIndex={-1}>
        <header class="row unprinted">
          {back}
          <h1>{t('tournament-certificates')}</h1>
          <Button primary label={t('print')} onClick={() => print()} />
        </header>
        {!marking.roster.length && <p class="differences unprinted">{t('certificates-no-list')}</p>}
        <Certificates contest={contest} />
      </main>
    );
  const match = view === 'match' && contest.matches[row - 1];
  if (!match) return undefined;
  const [first = '', second = ''] = match.entrants.map((entrant) => entrantAt(contest, entrant).name);
  return (
    <main class="page tournament-match" tabIndex={-1}>
      <header class="row">
        {back}
        <h1>{t('tournament-match', { first, second })}</h1>
      </header>
      <MatchReplay contest={contest} played={row - 1} send={send} />
    </main>
  );
}
