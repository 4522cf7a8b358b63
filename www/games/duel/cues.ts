// When a step makes its sounds.
import type { Step } from '../../core/core.ts';
import { range } from '../../ui/numbers.ts';
import type { Cue } from '../../ui/sound/sound.ts';
import { SIDES } from './heroes.ts';
import { countedCells } from './pose.ts';
import { FALLS, isFatal, LANDED, progressAt, type Showing, spansOf, THROWN, TOUCHES_DOWN } from './timing.ts';

function fightCues(step: Step): Cue[] {
  if (!step.fight) return [];
  const fall: Cue[] = isFatal(step) ? [[FALLS, 'fall']] : [];
  return [[0.02, 'leap'], [THROWN, 'throw'], [LANDED, 'hit'], ...fall];
}

function moveCues({ strides }: Step): Cue[] {
  return SIDES.flatMap((side): Cue[] => {
    const stride = strides[side];
    if (!stride) return [];
    const cells = countedCells(stride);
    if (!cells.length) return [side === 0 ? [TOUCHES_DOWN, 'step'] : [0.1, 'leap']];
    return range(0, cells.length - 1).map((i) => [
      (i + TOUCHES_DOWN) / cells.length,
      cells[i] === stride.bounce ? 'bounce' : 'count',
    ]);
  });
}

/** The sounds of whatever `shownAt` shows, by the same `progress`. */
export function cuesOf(showing: Showing): Cue[] {
  return spansOf(showing).flatMap(({ step, from, to, start, end }) =>
    [
      ...fightCues(step).map(([part, sound]): Cue => [progressAt(step, 'fight', part), sound]),
      ...moveCues(step).map(([part, sound]): Cue => [progressAt(step, 'move', part), sound]),
    ]
      .filter(([at]) => from < at && at <= to)
      .map(([at, sound]): Cue => [start + ((at - from) / (to - from)) * (end - start), sound]),
  );
}
