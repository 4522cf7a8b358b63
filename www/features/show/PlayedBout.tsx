import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Params } from '../../app/links/params.ts';
import { Playhead } from '../../ui/playback/playhead.ts';
import { useSteps } from '../../ui/playback/useSteps.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { Audience, Game } from '../game/game.ts';
import { parsePosition, viewOf } from '../game/position.ts';

const AUDIENCE: Audience = { hidden: false, peeking: false, place: 'replay' };
/** The room first sees who is in the ring. */
const WAIT_MS = 900;
/** A longer game is sped up to take no more time than one of so many steps, but for its last step. */
const UNHURRIED_STEPS = 9;
const HURRY = 2.5;

interface PlayedBoutProps {
  game: Game;
  params: Params;
  /** A game that is `over` stands at its end. One that is `hurried` plays only its last step, and fast. */
  pace: 'whole' | 'hurried' | 'over';
  onOver(): void;
}

/** A game that plays itself in the ring, with a sentence for each turn. Another game needs another `key`. */
export function PlayedBout({ game, params, pace, onOver }: PlayedBoutProps) {
  const position = useMemo(() => parsePosition(game, params), []);
  const { model } = position;
  const last = model.length;
  const playhead = useMemo(() => new Playhead(), []);
  const latestOnOver = useRef(onOver);
  latestOnOver.current = onOver;
  useLayoutEffect(() => {
    if (pace === 'over') return playhead.jump(last);
    const isHurried = pace === 'hurried';
    const from = isHurried ? last - 1 : Math.floor(playhead.position.peek());
    const speedAt = (step: number) => (isHurried ? HURRY : step < last ? Math.max(1, last / UNHURRIED_STEPS) : 1);
    const play = () =>
      playhead.glide(
        from,
        last,
        (step) => model.pace(step) / speedAt(step),
        () => latestOnOver.current(),
      );
    playhead.jump(from);
    const wait = setTimeout(play, from === 0 && !isHurried ? WAIT_MS : 0);
    return () => {
      clearTimeout(wait);
      playhead.jump(playhead.position.peek());
    };
  }, [pace]);
  const { drawn, told } = useSteps(playhead, model.suspense);
  return (
    <div class={`played-bout game-${game.id}`}>
      <game.Stage {...viewOf(game, { ...position, at: drawn }, AUDIENCE)} progress={playhead.progress} />
      <p class="turn-told">
        <Translatable text={game.sentence({ ...position, at: told }, AUDIENCE)} />
      </p>
    </div>
  );
}
