// What is happening at each moment of a turn.
import type { Clash } from '../../core/core.ts';
import { during, eased } from '../../ui/playback/easing.ts';

/** The share of a turn that goes to cutting its gesture from the tape. */
const CUTTING = 0.45;

/** Each part runs from 0 to 1, in this order. */
export interface Pose {
  /** The mark widens from the first letter to the whole gesture. */
  counted: number;
  /** The gesture comes away from the rest, and the index moves on. */
  parted: number;
  /** The cards turn over and the arms come up. */
  shown: number;
  flown: number;
  landed: number;
}

export function poseAt(progress: number, hasTape: boolean): Pose {
  const cut = hasTape ? during(progress, 0, CUTTING) : 1;
  const action = hasTape ? during(progress, CUTTING, 1) : progress;
  return {
    counted: during(cut, 0.3, 0.65),
    parted: eased(during(cut, 0.7, 1)),
    shown: eased(during(action, 0.1, 0.35)),
    flown: during(action, 0.35, 0.8),
    landed: eased(during(action, 0.8, 1)),
  };
}

/** How far from Ming the blow lands, when Hong stands `distance` away. Both are in a child's units. */
export function impactAt(clash: Clash, distance: number): number {
  const [GUARD, BODY] = [74, 22];
  return {
    calm: 0,
    cancel: distance / 2,
    'ming-blocks': GUARD,
    'hong-blocks': distance - GUARD,
    'ming-kills': distance - BODY,
    'hong-kills': BODY,
  }[clash];
}
