import { t } from '../../ui/i18n/language.ts';
import { range, scattered } from '../../ui/numbers.ts';
import { type Contest, entrantAt, placingOf } from './contest.ts';
import { Trophy } from './Trophy.tsx';

const CONFETTI = 48;

export function Champion({ contest, champion, isSettled }: { contest: Contest; champion: number; isSettled: boolean }) {
  const fighter = entrantAt(contest, champion);
  const Figure = contest.game.arena?.Figure;
  const seat = contest.tournament.rounds.at(-1)?.[0]?.entrants.indexOf(champion) ?? 0;
  const { rank } = placingOf(contest, champion);
  const first = entrantAt(contest, contest.tournament.table[0]?.entrant ?? champion).name;
  if (!isSettled) {
    return (
      <>
        <h2>{t('show-champion-is')}</h2>
        <div class="podium trembles">
          <Trophy />
        </div>
      </>
    );
  }
  return (
    <>
      <div class="sunburst" />
      <h2>{t('award-champion')}</h2>
      <div class="podium">
        {Figure && <Figure {...{ fighter, seat }} mood="cheering" />}
        <Trophy />
      </div>
      <p class="champions-name">{fighter.name}</p>
      <p class="aside-line">{rank === 1 ? t('show-also-first') : t('show-first-was', { rank, first })}</p>
      <div class="confetti">
        {range(1, CONFETTI).map((i) => (
          <i key={i} style={{ '--across': scattered(i, Math.SQRT2), '--late': scattered(i, Math.PI ** 2) }} />
        ))}
      </div>
    </>
  );
}
