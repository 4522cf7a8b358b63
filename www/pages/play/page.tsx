// The page on which a game is played. It joins the state, the playback and the keys to the views.
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GAME_FORMAT, PARAMS, validated } from '../../app/files/formats.ts';
import type { Page, PageProps } from '../../app/session/page.ts';
import type { Game } from '../../features/game/game.ts';
import { openPlay, type Play, type PlayIntent, printPlay, updatePlay } from '../../features/play/state.ts';
import { type Transport, timelineShortcuts } from '../../features/timeline/Timeline.tsx';
import { useShortcuts } from '../../ui/keys.ts';
import { Playback } from '../../ui/playback/playback.ts';
import { Playground } from './Playground.tsx';
import { Saves } from './Saves.tsx';
import { screenOf } from './screen.ts';
import './play.css';

type PlayProps = PageProps<Play, PlayIntent>;

const speed = signal(1);

function View({ state: play, drafts, presenting, send, subscribe }: PlayProps) {
  const playback = useMemo(() => new Playback(play.model, play.at, speed, () => send({ type: 'advance' })), []);
  useLayoutEffect(() => {
    const unsubscribe = subscribe(({ model, at }, motion) => playback.follow(model, at, motion));
    return () => {
      unsubscribe();
      playback.follow(play.model, 0, 'jump');
    };
  }, []);

  const { view, ...screen } = screenOf(play, playback.playhead.step.value, presenting);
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
    <Playground game={play.game} screen={{ ...screen, view: live }} transport={transport} drafts={drafts} send={send} />
  );
}

export function playPage(game: Game): Page<Play, PlayIntent> {
  return {
    open: (params, previous) => openPlay(game, params, previous),
    print: printPlay,
    update: updatePlay,
    afterPresent: (play) => ({ ...play, folded: play.folded || undefined }),
    fromFile: (saved) =>
      saved.format === GAME_FORMAT && saved.game === game.id ? validated(PARAMS, saved.params) : undefined,
    View,
    Share: Saves,
  };
}
