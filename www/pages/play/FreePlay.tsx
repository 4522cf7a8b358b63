// A game with no task set. This joins the state, the playback and the keys to the views.
import { signal, useComputed } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PageProps } from '../../app/session/page.ts';
import type { Play, PlayIntent } from '../../features/play/state.ts';
import { type Transport, timelineShortcuts } from '../../features/timeline/Timeline.tsx';
import { useShortcuts } from '../../ui/keys.ts';
import { Playback } from '../../ui/playback/playback.ts';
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

  const restsAt = useComputed(() => Math.floor(playback.playhead.position.value));
  const { view, ...screen } = screenOf(play, playback.playhead.step.value, presenting);
  const ending = screen.ending && restsAt.value === play.at ? screen.ending : undefined;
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
      screen={{ ...screen, ending, view: live }}
      transport={transport}
      drafts={drafts}
      send={send}
    />
  );
}
