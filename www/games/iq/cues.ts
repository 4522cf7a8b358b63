// The sounds of a turn, each at the moment of what it goes with.
import type { Turn } from '../../core/core.ts';
import { range } from '../../ui/numbers.ts';
import type { Cue } from '../../ui/sound/sound.ts';
import { BEATS, BEFORE_CHEER, MOMENTS, progressAt } from './pose.ts';

function outcome({ clash, ming, hong }: Turn): Cue[] {
  const { release, impact, recoil } = MOMENTS;
  if (clash === 'calm') return ming === 'IQ' || hong === 'IQ' ? [[release, 'charge']] : [];
  const thrown: Cue = [release, 'throw'];
  if (clash.endsWith('blocks')) return [thrown, [impact, 'block']];
  return clash === 'cancel' ? [thrown, [impact, 'bounce']] : [thrown, [impact, 'hit'], [recoil, 'fall']];
}

/** A fist comes down about a third of the way through its beat. */
const COUNT = range(0, BEATS - 1).map((beat): Cue => [((beat + 0.3) / BEATS) * MOMENTS.show, 'count']);

export function cuesOf(turn: Turn | undefined, hasTape: boolean): Cue[] {
  if (!turn) return [];
  const cues: Cue[] = [...COUNT, [MOMENTS.show, 'show'], ...outcome(turn)];
  return cues.map(([moment, sound]) => [progressAt(moment, hasTape), sound]);
}

/** A last step with no turn is a foul. */
export function ringCues(turn: Turn | undefined, isLast: boolean, isDrawn: boolean): Cue[] {
  if (!isLast) return cuesOf(turn, false);
  const action: Cue[] = turn ? cuesOf(turn, false) : [...COUNT, [MOMENTS.show, 'whistle']];
  return [...action.map(([at, sound]): Cue => [at * BEFORE_CHEER, sound]), [BEFORE_CHEER, isDrawn ? 'gong' : 'cheer']];
}
