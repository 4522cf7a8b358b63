// What the teacher should know about a tournament's marks.
import { t } from '../../../ui/i18n/language.ts';
import type { TournamentProps } from './tournament.ts';

/** For a tournament that has been played before, but whose matches are not all at hand. */
export function ReplayNote({ tournament: { contest, results, draw, lastDraw } }: TournamentProps) {
  if (contest || !results || !draw || !lastDraw) return null;
  return (
    <p class="differences unprinted">{t(lastDraw === draw.key ? 'tournament-forgotten' : 'tournament-changed')}</p>
  );
}

export function UnplayedNote(props: TournamentProps) {
  const { results, contenders, lastDraw } = props.tournament;
  if (lastDraw) return <ReplayNote {...props} />;
  const isUnplayed = results && contenders.some(({ program }) => program);
  return isUnplayed ? <p class="differences unprinted">{t('tournament-unplayed')}</p> : null;
}

export function ScoreNote(props: TournamentProps) {
  return (
    <>
      <p class="soft small">{t('tournament-score')}</p>
      <UnplayedNote {...props} />
    </>
  );
}
