import { locale, t } from '../../ui/i18n/language.ts';
import { type Award, awardsOf } from './awards.ts';
import { type Contest, entrantAt, placingOf } from './contest.ts';
import { Trophy } from './Trophy.tsx';
import './certificates.css';

function Certificate({ contest, award: { entrant, place, rank } }: { contest: Contest; award: Award }) {
  const fighter = entrantAt(contest, entrant);
  const Figure = contest.game.arena?.Figure;
  const { won, drawn, lost } = placingOf(contest, entrant).tally;
  return (
    <article class="certificate" data-testid="certificate">
      <div>
        <p class="occasion">{[contest.title, contest.className].filter(Boolean).join(' · ')}</p>
        <h2>{t('certificate')}</h2>
        <p class="holder">{fighter.student ?? fighter.botName}</p>
        <p>{t('certificate-bot', { name: fighter.botName })}</p>
        <p class="place">{t(`award-${place}`)}</p>
        {rank === 1 && place !== 'table' && <p class="also">{t('award-table')}</p>}
        <div class="picture">
          {Figure && <Figure fighter={fighter} seat={1} mood="cheering" />}
          {place === 'champion' && <Trophy />}
        </div>
        <p class="record">{t('certificate-record', { rank, count: contest.entrants.length, won, drawn, lost })}</p>
        <footer>
          <p>{t('certificate-teacher')}</p>
          <b aria-hidden="true">擂</b>
          <p>{new Date().toLocaleDateString(locale.value, { dateStyle: 'long' })}</p>
        </footer>
      </div>
    </article>
  );
}

/** They print one to a page. */
export function Certificates({ contest }: { contest: Contest }) {
  const awards = awardsOf(contest);
  return (
    <div class="certificates">
      {awards.map((award) => (
        <Certificate key={award.entrant} {...{ contest, award }} />
      ))}
      {awards.length === 0 && <p>{t('certificates-none')}</p>}
    </div>
  );
}
