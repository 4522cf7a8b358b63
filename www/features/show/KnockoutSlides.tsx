// The knockout: its bracket, and two fighters before and after their match.
import type { KnockoutMatch } from '../../core/core.ts';
import { inSequence, t } from '../../ui/i18n/language.ts';
import { bracketOf, roundOf, type Tie } from './bracket.ts';
import { type Contest, entrantAt, placingOf } from './contest.ts';
import { Named } from './Named.tsx';

function Branch({ contest, tie: { slots, isNext } }: { contest: Contest; tie: Tie }) {
  return (
    <div class="branch">
      {slots.some(({ from }) => from) && (
        <div class="feeders">{slots.map(({ from }, i) => from && <Branch key={i} contest={contest} tie={from} />)}</div>
      )}
      <ul class={`tie ${isNext ? 'next' : ''}`}>
        {slots.map(({ entrant, result }, i) => (
          <li key={i} class={result && (result.goesOn ? 'goes-on' : 'out')}>
            <span class="rank">{entrant === undefined ? '?' : placingOf(contest, entrant).rank}</span>
            {entrant !== undefined && <Named {...{ contest, entrant }} />}
            <b>{result?.won}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Bracket({ contest, decided }: { contest: Contest; decided: number }) {
  const { tournament } = contest;
  const [tie, next] = [bracketOf(tournament, decided), tournament.rounds.flat()[decided]];
  return (
    <>
      <h2>{next && t('show-next-match', { round: t(`round-${roundOf(tournament, next)}`) })}</h2>
      <div class="bracket" style={{ '--rounds': tournament.rounds.length }}>
        {tie && <Branch {...{ contest, tie }} />}
      </div>
    </>
  );
}

function resultInWords(contest: Contest, match: KnockoutMatch): string {
  const { tallies, entrants, winner } = match;
  const { name } = entrantAt(contest, winner);
  const [one, other] = entrants.map((entrant) => placingOf(contest, entrant).rank);
  return inSequence([
    tallies[0].points === 0 && t(one === other ? 'show-level-listed' : 'show-level-higher'),
    t(roundOf(contest.tournament, match) === 'final' ? 'show-takes-final' : 'show-goes-on', { name }),
  ]);
}

export function FaceOff({ contest, match, isDecided }: { contest: Contest; match: KnockoutMatch; isDecided: boolean }) {
  const { entrants, tallies, winner } = match;
  const Figure = contest.game.arena?.Figure;
  const { won, drawn, lost } = tallies[0];
  return (
    <>
      <h2>{t(`round-${roundOf(contest.tournament, match)}`)}</h2>
      <div class="face-off">
        {entrants.map((entrant, seat) => {
          const fighter = entrantAt(contest, entrant);
          const mood = !isDecided ? 'ready' : entrant === winner ? 'cheering' : 'beaten';
          return (
            <div key={entrant} class={`corner ${seat ? 'first' : 'second'} ${mood}`}>
              {Figure && <Figure {...{ fighter, seat, mood }} />}
              <b class="player">{fighter.name}</b>
              <small>{t('show-rank', { rank: placingOf(contest, entrant).rank })}</small>
            </div>
          );
        })}
        <p class="between">
          <b>{isDecided ? `${won} : ${lost}` : t('show-versus')}</b>
          {isDecided && drawn > 0 && <small>{t('show-drawn', { count: drawn })}</small>}
        </p>
      </div>
      <p class="verdict-line">
        {isDecided ? resultInWords(contest, match) : t('show-final-rules', { games: won + drawn + lost })}
      </p>
    </>
  );
}
