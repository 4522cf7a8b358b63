// What the teacher should know about a tournament's marks.
import { t } from '../../../ui/i18n/language.ts';
import type { TournamentProps } from './tournament.ts';

export function UnplayedNote({ tournament: { contest, results, contenders } }: TournamentProps) {
  if (contest || !results || !contenders.some(({ program }) => program)) return null;
  return <p class="differences unprinted">{t(results.size ? 'tournament-forgotten' : 'tournament-unplayed')}</p>;
}

export function ScoreNote(props: TournamentProps) {
  return (
    <>
      <p class="soft small">{t('tournament-score')}</p>
      <UnplayedNote {...props} />
    </>
  );
}
