// The button that plays the tournament, and its progress.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Send } from '../../../app/session/intents.ts';
import { opening } from '../../../app/session/openFiles.ts';
import type { InputError } from '../../../core/errors.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Alert } from '../../../ui/Text.tsx';
import type { HomeworkIntent } from '../state/update.ts';
import type { ClassTournament, TournamentProps } from './tournament.ts';

function breakdownOf({ breakdown, draw, entrants }: ClassTournament): InputError | undefined {
  if (!breakdown) return undefined;
  const { detail } = breakdown;
  if ('unavailable' in breakdown) return { message: `marking-${breakdown.unavailable}`, args: { detail } };
  const pair = draw?.fixtures.find(({ key }) => key === breakdown.failed.key)?.entrants ?? [];
  const [first = '', second = ''] = pair.map((entrant) => entrants[entrant]?.name);
  return { message: 'tournament-broke', args: { first, second, detail } };
}

export function SkipShow({ send }: { send: Send<HomeworkIntent> }) {
  const skip = () => send({ type: 'playTournament', to: 'table' });
  return <Button testId="show-table" icon="end" label={t('tournament-skip')} onClick={skip} />;
}

/** Only this is drawn again as the matches go by. */
function Progress({ organiser, draw, isSettled }: ClassTournament) {
  const count = { done: organiser.played.value, count: draw?.fixtures.length ?? 0 };
  const built = organiser.built.value;
  const hasBegun = !built && isSettled && count.done > 0 && count.done <= count.count;
  const { done, count: all } = built ?? (hasBegun ? count : { done: 0, count: 1 });
  return (
    <>
      <b>{hasBegun ? t('tournament-progress', count) : t('tournament-preparing')}</b>
      <progress aria-label={t('job-working')} value={done / all} />
    </>
  );
}

function Status({ draw, played, contest }: ClassTournament) {
  if (!draw || contest || played === undefined) return null;
  const count = draw.fixtures.length;
  return (
    <b>
      {played
        ? t('tournament-progress', { done: played, count })
        : t('tournament-size', { bots: draw.contenders.length, count })}
    </b>
  );
}

export function PlayBar({
  state,
  send,
  marking,
  tournament,
  children,
}: TournamentProps & { children: ComponentChildren }) {
  const { contest, played, refusal, isSettled } = tournament;
  const wasPressed = useSignal(false);
  const play = async () => {
    // The press is meant for files that were chosen just before it, too.
    await opening.done;
    wasPressed.value = true;
    send({ type: 'playTournament', to: 'show' });
  };
  const label = contest ? 'tournament-show' : played ? 'tournament-resume' : 'tournament-play';
  return (
    <>
      <div class="row play-bar">
        {state.playsTo ? (
          <>
            <Progress {...tournament} />
            <Button label={t('code-stop')} onClick={() => send({ type: 'playTournament', to: undefined })} />
            {state.playsTo === 'show' && <SkipShow send={send} />}
          </>
        ) : (
          <>
            <Button primary={!refusal} class="start" testId="run" icon="play" label={t(label)} onClick={play} />
            <Status {...tournament} />
            {children}
          </>
        )}
      </div>
      <Alert
        error={
          isSettled && (marking.held?.length || wasPressed.value) ? (refusal ?? breakdownOf(tournament)) : undefined
        }
      />
    </>
  );
}
