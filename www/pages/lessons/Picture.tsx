// A question's game on the stage, before and after the reveal.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Differences } from '../../features/game/Differences.tsx';
import type { Audience, Game, Position, View } from '../../features/game/game.ts';
import { viewOf } from '../../features/game/position.ts';
import { differencesOf } from '../../features/game/rules.ts';
import { t } from '../../ui/i18n/language.ts';
import { Playhead } from '../../ui/playback/playhead.ts';
import type { LessonProgress } from './progress.ts';
import type { OpenSlide } from './slide.ts';

/** A reveal of many steps is hurried to take about this many of them. */
const LONGEST_REVEAL = 6;

interface Shown {
  game: Game;
  position: Position;
  view: View;
}

/** The reveal plays when it is reached from the question. Going on to the reason, or coming back, shows its end. */
export function useReveal(
  { game, before, after }: OpenSlide,
  stage: LessonProgress['stage'],
  audience: Audience,
): Shown {
  const playhead = useMemo(() => new Playhead(), []);
  const wasAsking = useRef(false);
  const asking = stage === 'question';
  useLayoutEffect(() => {
    const hurry = Math.max(1, (after.at - before.at) / LONGEST_REVEAL);
    if (wasAsking.current) playhead.glide(before.at, after.at, (step) => after.model.pace(step) / hurry);
    else playhead.jump(asking ? before.at : after.at);
    wasAsking.current = asking;
    return () => playhead.jump(before.at);
  }, [before, stage]);
  const position = asking ? before : { ...after, at: Math.min(playhead.step.value, after.at) };
  const still = viewOf(game, position, audience);
  return { game, position, view: asking ? still : { ...still, progress: playhead.progress } };
}

export function Picture({ game, position, view, statesRules }: Shown & { statesRules?: boolean | undefined }) {
  return (
    <section class="stage" aria-label={t('stage')}>
      {!statesRules && <Differences differences={differencesOf(game, position.scene)} />}
      <game.Stage {...view} />
    </section>
  );
}

export function Brief({ game, view }: Shown) {
  return (
    <div class="brief stack">
      <game.Brief {...view} />
    </div>
  );
}
