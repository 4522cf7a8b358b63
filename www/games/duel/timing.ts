// How a step's time is shared between its fight and its move.
import type { Phase, Step } from '../../core/core.ts';
import { between, during } from '../../ui/playback/easing.ts';
import type { Side } from './heroes.ts';

/** The share of a step that its fight takes. */
const FIGHT = 0.68;
/** The beats of a fight, by how far through it they come. From `LANDED` until the recoil, everything stops. */
export const SQUARED = 0.16;
export const THROWN = 0.34;
export const LANDED = 0.45;
export const RECOILS = 0.55;
/** Where a held picture stops. */
export const HELD = 0.735;
export const FALLS = 0.76;
/** How far through a hop a hero's feet are down again. */
export const TOUCHES_DOWN = 0.7;

type Beat = 'fight' | 'move';

function shareOf({ fight, fightFirst }: Step, beat: Beat): [start: number, end: number] {
  if (!fight) return [0, 1];
  const change = fightFirst ? FIGHT : 1 - FIGHT;
  return (beat === 'fight') === fightFirst ? [0, change] : [change, 1];
}

/** How far a step's fight and its move have each got. */
export function beats(step: Step, progress: number): Record<Beat, number> {
  return {
    fight: step.fight ? during(progress, ...shareOf(step, 'fight')) : 0,
    move: during(progress, ...shareOf(step, 'move')),
  };
}

/** The reverse of `beats`. */
export function progressAt(step: Step, beat: Beat, part: number): number {
  return between(...shareOf(step, beat), part);
}

export function isFatal({ before, after }: Step): boolean {
  return before.some((hero, side) => hero.alive && !after[side]?.alive);
}

/** Where the picture of a step stops if it is held: at the blows or, if one is fatal, just after the fall. */
function heldAt(step: Step): number {
  return step.fight ? progressAt(step, 'fight', isFatal(step) ? 1 : HELD) : 1;
}

/** The share of a step that goes to finishing the one before, if that was held. */
const CATCHING_UP = 0.5;

export interface Showing {
  step: Step;
  held: boolean;
  /** The step before, if the picture was held at its fight. */
  unfinished?: Step | undefined;
}

/** Between `start` and `end` of the time, the picture plays a step from `from` to `to`. */
interface Span {
  step: Step;
  from: number;
  to: number;
  start: number;
  end: number;
}

export function spansOf({ step, held, unfinished }: Showing): [Span, ...Span[]] {
  const current = { step, from: 0, to: held ? heldAt(step) : 1, start: 0, end: 1 };
  if (!unfinished?.fight) return [current];
  const start = step.fight ? CATCHING_UP / 2 : CATCHING_UP;
  return [
    { ...current, start },
    { step: unfinished, from: heldAt(unfinished), to: 1, start: 0, end: start },
  ];
}

/** What a lane shows when its step has played out as far as `progress`. */
export function shownAt(showing: Showing, progress: number): { step: Step; progress: number } {
  const spans = spansOf(showing);
  const { step, from, to, start, end } = spans.find((span) => progress >= span.start) ?? spans[0];
  return { step, progress: between(from, to, during(progress, start, end)) };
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
