// Why the champion could still be beaten.
import { useState } from 'preact/hooks';
import type { MatchRecord } from '../../core/core.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { weaknessInWords } from '../arena/words.ts';
import { boutsOfChallenge } from './bouts.ts';
import { type Contest, entrantAt, meetingOf } from './contest.ts';
import { conquerorsOf, lessonOfChallenge } from './findings.ts';
import { GamesReplay } from './MatchReplay.tsx';
import { Named } from './Named.tsx';
import './results.css';

const MOST_CONQUERORS = 4;

interface ChampionProps {
  contest: Contest;
  champion: number;
}

function Conquerors({ contest, champion }: ChampionProps) {
  const conquerors = conquerorsOf(contest.tournament, champion);
  const { name } = entrantAt(contest, champion);
  return (
    <section>
      <h3>{t('beatable-class')}</h3>
      <p>{t('beatable-by', { name, count: conquerors.length })}</p>
      <ul>
        {conquerors.slice(0, MOST_CONQUERORS).map((entrant) => {
          const { won, lost } = meetingOf(contest, entrant, champion)?.tally ?? {};
          return (
            <li key={entrant}>
              <Named {...{ contest, entrant }} />
              <b>{`${won} : ${lost}`}</b>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Challenge({ record, name }: { record: MatchRecord; name: string }) {
  const { tally, isClear, weakness } = lessonOfChallenge(record);
  return (
    <section>
      <h3>{t('beatable-studied')}</h3>
      <p class="challenge-tally">{t('show-tally', tally)}</p>
      <p>{t(isClear ? 'beatable-clear' : tally.points > 0 ? 'beatable-narrow' : 'beatable-held')}</p>
      {weakness && <p class="habit">{weaknessInWords(weakness, t('show-challenger'), name)}</p>}
    </section>
  );
}

export function ChampionsLosses({ contest, champion }: ChampionProps) {
  return (
    <div class="champions-losses">
      <Conquerors {...{ contest, champion }} />
      {contest.challenge && <Challenge record={contest.challenge} name={entrantAt(contest, champion).name} />}
    </div>
  );
}

export function Beatable({ contest }: { contest: Contest }) {
  const [isWatching, setWatching] = useState(false);
  const { champion } = contest.tournament;
  if (champion === undefined) return null;
  return (
    <div class="stack">
      <ChampionsLosses {...{ contest, champion }} />
      {contest.challenge && (
        <Button icon="play" label={t('beatable-watch')} pressed={isWatching} onClick={() => setWatching(!isWatching)} />
      )}
      {isWatching && <GamesReplay contest={contest} {...boutsOfChallenge(contest, champion)} />}
    </div>
  );
}
