// A game's stage playing by itself, again and again.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { coreStarted } from '../../core/wasm.ts';
import type { Game } from '../../features/game/game.ts';
import { CARD, parsePosition, viewOf } from '../../features/game/position.ts';
import { Playhead } from '../../ui/playback/playhead.ts';

/** A card is glanced at, so it plays more slowly than the stage. Both pauses are in milliseconds. */
const SLOWER = 1.4;
const BETWEEN_STEPS = 450;
const AT_THE_END = 1600;

function Loop({ game, playing }: { game: Game; playing: boolean }) {
  const position = useMemo(() => parsePosition(game, game.demo), []);
  const playhead = useMemo(() => new Playhead(), []);
  const { model } = position;
  useLayoutEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const playAfter = (at: number) => {
      const from = at % model.length;
      const play = () =>
        playhead.glide(
          from,
          from + 1,
          (step) => SLOWER * model.pace(step),
          () => playAfter(from + 1),
        );
      pause = setTimeout(play, at === model.length ? AT_THE_END : BETWEEN_STEPS);
    };
    if (playing) playAfter(playhead.step.peek());
    else playhead.jump(playhead.step.peek() || Math.ceil(model.length / 2));
    return () => {
      clearTimeout(pause);
      playhead.jump(playhead.step.peek());
    };
  }, [playing]);
  const view = viewOf(game, { ...position, at: playhead.step.value }, CARD);
  return <game.Stage {...view} progress={playhead.progress} />;
}

/** The demo waits for the first paint and the core, so that the page's words and links appear at once. */
export function Demo({ game, playing }: { game: Game; playing: boolean }) {
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    // A task for each demo, so that a press never waits for all three.
    void coreStarted.then(() => setTimeout(() => setReady(true)));
  }, []);
  return (
    <div class={`demo game-${game.id}`} aria-hidden="true">
      {isReady && <Loop game={game} playing={playing} />}
    </div>
  );
}
