// How a step's time is shared between its fight and its move.
import type { Phase, Step } from '../../core/core.ts';
import { between, during } from '../../ui/playback/easing.ts';
import type { Side } from './heroes.ts';

/** The share of a step that its fight takes. */
const FIGHT = 0.68;
/** How far through a fight the heroes have squared up, the blows land, and a held picture stops. */
export const SQUARED = 0.2;
export const LANDED = 0.45;
const HELD = 0.735;

/** How far a step's fight and its move have each got. */
export function beats(step: Step, progress: number): { fight: number; move: number } {
  if (!step.fight) return { fight: 0, move: progress };
  if (step.fightFirst) return { fight: during(progress, 0, FIGHT), move: during(progress, FIGHT, 1) };
  return { move: during(progress, 0, 1 - FIGHT), fight: during(progress, 1 - FIGHT, 1) };
}

/** Where the picture of a step stops if it is held: at the blows or, if one is fatal, just after the fall. */
function heldAt({ fight, fightFirst, before, after }: Step): number {
  if (!fight) return 1;
  const falls = before.some((hero, side) => hero.alive && !after[side]?.alive);
  return (fightFirst ? 0 : 1 - FIGHT) + (falls ? 1 : HELD) * FIGHT;
}

/** The share of a step that goes to finishing the one before, if that was held. */
const CATCHING_UP = 0.3;

/**
 * What a lane shows when its step has played out as far as `progress`.
 * `unfinished` is the step before, if the picture was held at its fight.
 */
export function shownAt(
  { step, held, unfinished }: { step: Step; held: boolean; unfinished?: Step | undefined },
  progress: number,
): { step: Step; progress: number } {
  const start = unfinished?.fight ? CATCHING_UP : 0;
  if (unfinished && progress < start)
    return { step: unfinished, progress: between(heldAt(unfinished), 1, progress / start) };
  return { step, progress: during(progress, start, 1) * (held ? heldAt(step) : 1) };
}

/** A hero's life at this point of the step. */
export function lifeAt(step: Step, side: Side, progress: number): number {
  const drained = step.fight ? during(beats(step, progress).fight, LANDED, 0.7) : 1;
  return between(step.before[side].life, step.after[side].life, drained);
}

/** Which of the `phases` that a step ran is being shown. At rest, the one that mattered most stays lit. */
export function litPhase(step: Step, phases: Phase[], progress: number): Phase | undefined {
  if (step.number === 0) return 'repeat';
  const { fight, move } = beats(step, progress);
  const ran = (...wanted: Phase[]) => wanted.find((phase) => phases.includes(phase));
  if (progress === 1) return ran('last', 'subtract', 'wall', 'move');
  if (fight === 1 && move === 0) return ran('last', 'subtract');
  if (fight === 0 || fight === 1) return move > 0.4 ? ran('last', 'wall', 'move') : ran('last', 'move');
  if (fight < SQUARED) return ran('last', 'check');
  return ran('last', fight < LANDED ? 'attacks' : 'subtract');
}
