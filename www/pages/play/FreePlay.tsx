// A game with no task set. This joins the state, the playback and the keys to the views.
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PageProps } from '../../app/session/page.ts';
import type { Play, PlayIntent } from '../../features/play/state.ts';
import { type Transport, timelineShortcuts } from '../../features/timeline/Timeline.tsx';
import { useShortcuts } from '../../ui/keys.ts';
import { Playback } from '../../ui/playback/playback.ts';
import { useSteps } from '../../ui/playback/useSteps.ts';
import { Playground } from './Playground.tsx';
import { screenOf } from './screen.ts';

type PlayProps = PageProps<Play, PlayIntent>;

const speed = signal(1);

export function FreePlay({ state: play, drafts, presenting, send, subscribe }: PlayProps) {
  const playback = useMemo(() => new Playback(play.model, play.at, speed, () => send({ type: 'advance' })), []);
  useLayoutEffect(() => {
    const unsubscribe = subscribe(({ model, at }, motion) => {
      playback.follow(model, at, motion);
      // On a phone, the button that starts a demonstration may be far below the stage.
      if (motion === 'play') scrollTo(0, 0);
    });
    return () => {
      unsubscribe();
      playback.follow(play.model, 0, 'jump');
    };
  }, []);

  const { drawn, told, finished } = useSteps(playback.playhead, play.model.suspense);
  const { view, ...screen } = screenOf(play, drawn, presenting);
  const inWords = told === drawn ? { ...screen, view } : screenOf(play, told, presenting);
  const ending = finished === play.at ? screen.ending : undefined;
  const live = {
    ...view,
    progress: playback.playhead.progress,
    replying: playback.replying.value,
    play: (move: unknown) => send({ type: 'move', move, replying: playback.replying.peek() }),
    send,
  };
  const transport: Transport = {
    ...screen.timeline,
    playing: playback.playing.value,
    speed: speed.value,
    togglePlaying: () => (playback.playing.peek() ? playback.stop() : send({ type: 'playOn' })),
    setSpeed: (times) => (speed.value = times),
    send,
  };
  const fold = () => send(screen.folded ? { type: 'tab', tab: play.tab } : { type: 'fold' });
  useShortcuts([
    ...timelineShortcuts(transport),
    { keys: ['F'], label: 'key-fold', run: fold },
    ...(play.game.shortcuts?.(live) ?? []),
  ]);
  return (
    <Playground
      game={play.game}
      screen={{ ...screen, sentence: inWords.sentence, ending, view: live }}
      panelView={{ ...live, frame: inWords.view.frame, at: inWords.view.at }}
      transport={transport}
      drafts={drafts}
      send={send}
    />
  );
}
