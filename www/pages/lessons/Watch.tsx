// A scene that the class steps through, such as a proof.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Audience, Game, Position } from '../../features/game/game.ts';
import { viewOf } from '../../features/game/position.ts';
import { Playhead } from '../../ui/playback/playhead.ts';
import { Translatable } from '../../ui/Text.tsx';
import { Picture } from './Picture.tsx';

const AUDIENCE: Audience = { hidden: false, peeking: false, place: 'lesson' };

export function Watch({ heading, game, position }: { heading: string; game: Game; position: Position }) {
  const { model, at } = position;
  const playhead = useMemo(() => new Playhead(), []);
  const last = useRef(at);
  useLayoutEffect(() => {
    if (at === last.current + 1) playhead.glide(at - 1, at, (step) => model.pace(step));
    else playhead.jump(at);
    last.current = at;
    return () => playhead.jump(at);
  }, [at]);
  const view = { ...viewOf(game, position, AUDIENCE), progress: playhead.progress };
  return (
    <>
      <h2 class="asked">{heading}</h2>
      <div class={`scene game-${game.id}`}>
        <Picture game={game} position={position} view={view} />
      </div>
      <p class="commentary sentence" aria-live="polite" aria-atomic="true">
        <Translatable text={game.sentence(position, AUDIENCE)} />
      </p>
    </>
  );
}
