// A program's run on the game's own stage. It plays up to the wrong step by itself.
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Audience, Game, Position } from '../../shell/game/game.ts';
import { openPosition, viewOf } from '../../shell/game/position.ts';
import { t } from '../../shell/i18n/language.ts';
import { Playback } from '../../shell/playback/playback.ts';
import { prefersStillness } from '../../shell/playback/playhead.ts';
import type { Send } from '../../shell/session/intents.ts';
import { useShortcuts } from '../../shell/ui/keys.ts';
import { RouteLink } from '../../shell/ui/RouteLink.tsx';
import { Translatable } from '../../shell/ui/Text.tsx';
import type { Params } from '../../shell/url/params.ts';
import { openPlay, type PlayIntent, updatePlay } from '../play/state.ts';
import { Timeline, type Transport, timelineShortcuts } from '../play/Timeline.tsx';

const AUDIENCE: Audience = { hidden: false, peeking: false, place: 'replay' };
/** Steps played before the wrong one. */
const RUN_UP = 2;

const speed = signal(1);

function startReplay(game: Game, params: Params, isWrong: boolean) {
  const opened = openPlay(game, params);
  const wrongStep = isWrong && params.at ? opened.at : undefined;
  const play = signal(opened);
  let stopAt = wrongStep;
  const playback = new Playback(opened.model, opened.at, speed, () => send({ type: 'advance' }));
  function send(intent: PlayIntent): undefined {
    const change = updatePlay(play.peek(), intent);
    if (!change) return;
    play.value = change.state;
    const hasArrived = change.motion === 'auto' && change.state.at === stopAt;
    if (hasArrived) stopAt = undefined;
    playback.follow(opened.model, change.state.at, hasArrived ? 'step' : change.motion);
  }
  if (!prefersStillness() && wrongStep !== 0) {
    send({ type: 'seek', to: wrongStep ? wrongStep - 1 - RUN_UP : 0 });
    send({ type: 'playOn' });
  }
  const scene = isWrong && game.rightRun?.(opened.scene);
  const marks = Uint32Array.from(wrongStep ? [wrongStep] : []);
  return { play, playback, send, marks, right: scene && openPosition(game, { scene }) };
}

interface ReplayProps {
  game: Game;
  params: Params;
  /** If not, it is the run of a right program. */
  isWrong: boolean;
  send: Send;
}

export function Replay({ game, params, isWrong, send: sendToPage }: ReplayProps) {
  const { play, playback, send, marks, right } = useMemo(() => startReplay(game, params, isWrong), []);
  const { model, at } = play.value;
  useLayoutEffect(() => () => playback.follow(model, 0, 'jump'), []);
  const position = { ...play.value, at: Math.min(at, playback.playhead.step.value) };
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
  useShortcuts(timelineShortcuts(transport).filter(({ label }) => label !== 'key-reveal'));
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
          <Translatable text={game.sentence(position, AUDIENCE)} />
        </p>
        <RouteLink class="small" route={game.id} params={{ ...params, at: String(at) }} send={sendToPage}>
          {t('code-open-play')}
        </RouteLink>
      </div>
      <div class={right ? 'runs two' : 'runs'}>
        {right && stage(right, t('right-run'))}
        {stage(position, right ? t('your-program') : isWrong && !position.scene.comparison && t('right-run'))}
      </div>
      <Timeline {...transport} />
    </section>
  );
}
