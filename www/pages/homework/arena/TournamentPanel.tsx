// The tournament as the class sees it: before, during and after its matches. It names no student unless asked to.
import { JobStatus } from '../../../app/jobs/useJob.tsx';
import { RouteLink } from '../../../app/session/RouteLink.tsx';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { useShortcuts } from '../../../ui/keys.ts';
import { DropZone } from '../class/DropZone.tsx';
import { Lineup } from './Lineup.tsx';
import { ReplayNote } from './Notes.tsx';
import { PlayBar, SkipShow } from './PlayBar.tsx';
import { Results } from './Results.tsx';
import type { TournamentProps } from './tournament.ts';

function ForStudents({ task, send }: TournamentProps) {
  return (
    <p class="for-students">
      {t('tournament-for-students')}{' '}
      <RouteLink route={`${task.problem.id}/code`} send={send}>
        {t('part-write-bot')}
      </RouteLink>
    </p>
  );
}

/** Hand-ins that would be left out, or entered under nobody's name. */
function Doubts({ send, marking: { rows } }: TournamentProps) {
  const count = rows.filter(({ files, source, needsOwner }) => files.length && (!source || needsOwner)).length;
  if (!count) return null;
  return (
    <div class="differences set-up">
      <p>{t('tournament-doubts', { count })}</p>
      <Button label={t('tournament-doubts-see')} onClick={() => send({ type: 'show', mode: 'marks' })} />
    </div>
  );
}

/** Until the results are asked for, a clicker starts the show. */
function CoveredResults({ send }: TournamentProps) {
  useShortcuts([
    { keys: ['PageDown'], label: 'tournament-show', run: () => send({ type: 'playTournament', to: 'show' }) },
  ]);
  return <SkipShow send={send} />;
}

export function TournamentPanel(props: TournamentProps) {
  const { state, send, marking, tournament } = props;
  const hasBots = marking.programs.length > 0;
  const played = tournament.isSettled && !state.playsTo ? tournament.contest : undefined;
  const contest = tournament.isRevealed ? played : undefined;
  const drawAgain = () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    send({ type: 'tournament', changes: { seed }, notice: 'tournament-drawn' });
  };
  return (
    <>
      <PlayBar {...props}>
        {played && !contest && <CoveredResults {...props} />}
        {contest && (
          <>
            <Button label={t('tournament-certificates')} onClick={() => send({ type: 'show', view: 'certificates' })} />
            <Button class="set-up" label={t('tournament-draw')} onClick={drawAgain} />
          </>
        )}
      </PlayBar>
      <JobStatus run={marking.run} />
      <JobStatus run={tournament.ranking} />
      {!state.playsTo && <ReplayNote {...props} />}
      <Doubts {...props} />
      {hasBots && (
        <details open={!contest}>
          <summary>{t('lineup', { count: tournament.contenders.length })}</summary>
          <Lineup {...props} />
        </details>
      )}
      {contest && <Results contest={contest} send={send} />}
      <DropZone {...props} about={t('tournament-drop')} />
      {marking.held?.length === 0 && <ForStudents {...props} />}
    </>
  );
}
