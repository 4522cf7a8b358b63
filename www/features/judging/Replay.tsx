// A program's run on the game's own stage. It plays up to the wrong step by itself.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Params } from '../../app/links/params.ts';
import type { Send } from '../../app/session/intents.ts';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { t } from '../../ui/i18n/language.ts';
import { useShortcuts } from '../../ui/keys.ts';
import { useSteps } from '../../ui/playback/useSteps.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { Audience, Game, Position } from '../game/game.ts';
import { viewOf } from '../game/position.ts';
import { lineShortcuts } from '../stepping/StepView.tsx';
import type { Stepper } from '../stepping/stepper.ts';
import { Timeline, type Transport, timelineShortcuts } from '../timeline/Timeline.tsx';
import { Replaying, speed } from './replaying.ts';

const AUDIENCE: Audience = { hidden: false, peeking: false, place: 'replay' };
interface ReplayProps {
  game: Game;
  params: Params;
  /** If false, the replay is of a right program. */
  isWrong: boolean;
  /** A step to play up to and mark, in a run that is compared with no other. */
  markedStep?: number | undefined;
  /** While the stepper is open, its program is the one that made this run. */
  stepper?: Stepper;
  /** With this, the run can be opened in Play. */
  send?: Send | undefined;
}

export function Replay({ game, params, isWrong, markedStep, stepper, send: sendToPage }: ReplayProps) {
  const replaying = useMemo(
    () => new Replaying(game, params, isWrong, markedStep),
    [JSON.stringify(params), isWrong, markedStep],
  );
  const { play, playback, send, marks, right } = replaying;
  const [{ model, at }, stepping] = [play.value, stepper?.current.value];
  const ends = stepping?.tracedRun?.ends;
  useLayoutEffect(() => {
    if (!stepping) replaying.begin();
    return () => replaying.end();
  }, [replaying]);
  useLayoutEffect(() => stepping && playback.stop(), [!stepping]);
  useLayoutEffect(() => stepper && ends && replaying.follow(stepper, ends), [replaying, ends]);
  const position = { ...play.value, at: Math.min(at, playback.playhead.step.value) };
  // While lines are stepped, the words go with the line, wherever the picture stands.
  const { told } = useSteps(playback.playhead, stepping ? 0 : model.suspense);
  const transport: Transport = {
    at,
    marks,
    length: model.length,
    counter: game.counter(position, AUDIENCE),
    awaitsFirstMove: false,
    playing: playback.playing.value,
    speed: speed.value,
    togglePlaying: () => (playback.playing.peek() ? playback.stop() : send({ type: 'playOn' })),
    setSpeed: (times) => (speed.value = times),
    send: send as Transport['send'],
  };
  const stageKeys = timelineShortcuts(transport).filter(({ label }) => label !== 'key-reveal');
  useShortcuts(stepper && stepping ? [...lineShortcuts(stepper), ...stageKeys] : stageKeys);
  const stage = (run: Position, name: string | false | undefined) => (
    <div class="stage">
      {name && <h3>{name}</h3>}
      <game.Stage {...viewOf(game, { ...run, at: position.at }, AUDIENCE)} progress={playback.playhead.progress} />
    </div>
  );
  return (
    <section class={`replay game-${game.id} ${position.scene.comparison ? 'comparing' : ''}`} aria-label={t('stage')}>
      <div class="stage-head">
        <p class="sentence" aria-live={transport.playing ? 'off' : 'polite'} aria-atomic="true">
          <Translatable text={game.sentence({ ...position, at: Math.min(position.at, told) }, AUDIENCE)} />
        </p>
        {sendToPage && (
          <RouteLink class="small" route={game.id} params={{ ...params, at: String(at) }} send={sendToPage}>
            {t('code-open-play')}
          </RouteLink>
        )}
      </div>
      <div class={right ? 'runs two' : 'runs'}>
        {right && stage(right, t('right-run'))}
        {stage(position, right ? t('your-program') : isWrong && !position.scene.comparison && t('right-run'))}
      </div>
      <Timeline {...transport} />
    </section>
  );
}
