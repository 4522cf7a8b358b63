// What is happening at each moment of a turn.
import type { Clash } from '../../core/core.ts';
import { during, eased } from '../../ui/playback/easing.ts';

/** Milliseconds to cut a gesture from the tape, for the children to play it, and for the ring to cheer a game's end. */
export const PACE = { cut: 800, action: 1500, cheer: 900 };
const CUTTING = PACE.cut / (PACE.cut + PACE.action);

/** When, within the children's action, they show, let fly, strike and recoil. */
export const MOMENTS = { show: 0.42, release: 0.55, impact: 0.66, recoil: 0.76 };
/** Three, two, one. */
export const BEATS = 3;

export type Who = 'ming' | 'hong';

/** Each part runs from 0 to 1, in this order. */
export interface Pose {
  /** The mark widens from the first letter to the whole gesture. */
  counted: number;
  /** The gesture comes away from the rest, and the index moves on. */
  parted: number;
  /** The children count down. */
  chanted: number;
  /** The cards turn over, and an attacker winds up. */
  shown: number;
  flown: number;
  /** Everything stops on the impact. */
  held: number;
  landed: number;
}

/** The progress of a whole turn at a `moment` of the children's action. */
export function progressAt(moment: number, hasTape: boolean): number {
  return hasTape ? CUTTING + moment * (1 - CUTTING) : moment;
}

export function poseAt(progress: number, hasTape: boolean): Pose {
  const cut = hasTape ? during(progress, 0, CUTTING) : 1;
  const action = during(progress, progressAt(0, hasTape), 1);
  const { show, release, impact, recoil } = MOMENTS;
  return {
    counted: during(cut, 0.3, 0.65),
    parted: eased(during(cut, 0.7, 1)),
    chanted: during(action, 0, show),
    shown: eased(during(action, show, release - 0.03)),
    flown: during(action, release, impact),
    held: during(action, impact, recoil),
    landed: during(action, recoil, 1),
  };
}

/** The share of a game's last step in the ring that comes before the cheering. */
export const BEFORE_CHEER = PACE.action / (PACE.action + PACE.cheer);

export interface RingPose extends Pose {
  cheered: number;
}

export function ringPoseAt(progress: number, isLast: boolean): RingPose {
  const action = isLast ? during(progress, 0, BEFORE_CHEER) : progress;
  return { ...poseAt(action, false), cheered: isLast ? during(progress, BEFORE_CHEER, 1) : 0 };
}

/** The number being called, and how far through its beat the children are. */
export function beatOf({ chanted }: Pose): { number: number; part: number } | undefined {
  const beats = BEATS * chanted;
  return chanted > 0 && chanted < 1 ? { number: BEATS - Math.floor(beats), part: beats % 1 } : undefined;
}

/** What a clash does to one child. An attack that is blocked or cancelled is foiled. */
export type Fate = 'safe' | 'blocks' | 'foiled' | 'wins' | 'falls';

export function fateOf(who: Who, clash: Clash): Fate {
  if (clash === 'calm') return 'safe';
  if (clash.endsWith('kills')) return clash.startsWith(who) ? 'wins' : 'falls';
  return clash.startsWith(who) ? 'blocks' : 'foiled';
}

/** How far from Ming the blow lands, when Hong stands `distance` away. Both are in a child's units. */
export function impactAt(clash: Clash, distance: number): number {
  const [GUARD, BODY] = [56, 24];
  return {
    calm: 0,
    cancel: distance / 2,
    'ming-blocks': GUARD,
    'hong-blocks': distance - GUARD,
    'ming-kills': distance - BODY,
    'hong-kills': BODY,
  }[clash];
}
