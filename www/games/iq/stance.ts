// How a child stands and looks at each moment of a turn.
import type { Gesture } from '../../core/core.ts';
import { arc, between, during, eased } from '../../ui/playback/easing.ts';
import type { Expression } from './Face.tsx';
import { beatOf, type Fate, type Pose } from './pose.ts';

type Four = [number, number, number, number];

export interface Stance {
  /** How far the hips have moved across and down, the lean of the body, and the tilt of the head. */
  body: Four;
  /** The elbow and the hand of each arm. */
  back: Four;
  front: Four;
  /** The back foot and the front foot. */
  feet: Four;
}

export const STANCES = {
  rest: { body: [0, 0, 0, 0], back: [-18, -41, -17, -31], front: [18, -41, 18, -31], feet: [-8, 0, 8, 0] },
  fistUp: { body: [0, -1, -3, -4], back: [-22, -42, -13, -34], front: [25, -50, 32, -63], feet: [-10, 0, 10, 0] },
  fistDown: { body: [1, 4, 5, 4], back: [-22, -42, -13, -34], front: [21, -41, 33, -41], feet: [-10, 0, 10, 0] },
  charge: { body: [0, -1, 0, -4], back: [-29, -55, -25, -69], front: [29, -55, 26, -69], feet: [-11, 0, 11, 0] },
  guard: { body: [-2, 4, 3, 5], back: [3, -40, 21, -47], front: [24, -43, 29, -57], feet: [-17, 0, 11, 0] },
  windUp: { body: [-8, 4, -17, 6], back: [-25, -45, -34, -54], front: [2, -40, -12, -43], feet: [-15, 0, 13, -5] },
  thrust: { body: [5, 4, 11, -8], back: [-23, -44, -15, -35], front: [22, -53, 33, -57], feet: [-16, 0, 16, 0] },
  triumph: { body: [3, 0, 3, -8], back: [-26, -56, -31, -72], front: [23, -51, 35, -53], feet: [-12, 0, 13, 0] },
  cheer: { body: [0, -1, 0, -6], back: [-25, -57, -33, -72], front: [25, -57, 33, -72], feet: [-11, 0, 11, 0] },
  struck: { body: [-6, -3, -16, -12], back: [-24, -56, -33, -66], front: [24, -54, 35, -61], feet: [-2, -2, 14, -8] },
  fallen: { body: [2, 13, -48, 14], back: [-20, -44, -25, -36], front: [23, -49, 35, -52], feet: [28, -1, 24, -24] },
} satisfies Record<string, Stance>;

function blend(from: Stance, to: Stance, part: number): Stance {
  const mix = (joint: keyof Stance) => from[joint].map((value, i) => between(value, to[joint][i] ?? 0, part)) as Four;
  return { body: mix('body'), back: mix('back'), front: mix('front'), feet: mix('feet') };
}

export interface Acting {
  stance: Stance;
  expression: Expression;
  /** How far the whole child is pushed back, and how far off the ground. */
  pushed?: number;
  lifted?: number;
}

function showing(gesture: Gesture, { shown, flown }: Pose): Acting {
  const into = (stance: Stance) => blend(STANCES.fistUp, stance, shown);
  if (gesture === 'IQ') return { stance: into(STANCES.charge), expression: 'focused' };
  if (gesture.startsWith('DEFEND')) return { stance: into(STANCES.guard), expression: 'braced' };
  return { stance: blend(into(STANCES.windUp), STANCES.thrust, during(flown, 0, 0.35)), expression: 'fierce' };
}

/** Nothing before the impact depends on `fate`, and nothing before the showing on `gesture`. */
export function actingAt(gesture: Gesture | undefined, fate: Fate, pose: Pose): Acting {
  const { chanted, flown, held, landed } = pose;
  if (!gesture || chanted === 0) return { stance: STANCES.rest, expression: 'calm' };
  const beat = beatOf(pose);
  if (beat) {
    const bob = blend(STANCES.fistUp, STANCES.fistDown, Math.sin(Math.PI * beat.part ** 0.7));
    return { stance: blend(STANCES.rest, bob, during(chanted, 0, 0.08)), expression: 'chanting' };
  }
  const shows = showing(gesture, pose);
  if (flown < 1 || fate === 'safe') return shows;
  if (fate === 'falls') {
    return {
      stance: blend(STANCES.struck, STANCES.fallen, eased(during(landed, 0, 0.6))),
      expression: landed < 0.6 ? 'hurt' : 'dizzy',
      pushed: 1.5 * Math.sin(6 * Math.PI * held) + 6 * arc(landed),
      lifted: 20 * arc(during(landed, 0, 0.65)) + 4 * arc(during(landed, 0.65, 1)),
    };
  }
  if (landed === 0) return shows;
  if (fate === 'wins') {
    const stance = blend(shows.stance, STANCES.triumph, eased(landed));
    return { stance, expression: 'glad', lifted: 7 * arc(during(landed, 0.4, 1)) };
  }
  return {
    stance: blend(shows.stance, STANCES.struck, 0.45 * arc(Math.sqrt(landed))),
    expression: fate === 'blocks' ? 'smug' : 'surprised',
    pushed: 9 * arc(Math.sqrt(landed)),
  };
}

/** How a game in the ring leaves a fighter who is still standing, as `cheered` runs from 0 to 1. */
export function closingAt(part: 'wins' | 'fouls' | 'draws', hasStruck: boolean, cheered: number): Acting {
  if (part === 'fouls') return { stance: blend(STANCES.rest, STANCES.struck, 0.4), expression: 'surprised' };
  if (part === 'draws' || cheered === 0) return { stance: STANCES.rest, expression: 'calm' };
  const stance = blend(hasStruck ? STANCES.triumph : STANCES.rest, STANCES.cheer, during(cheered, 0, 0.2));
  return { stance, expression: 'glad', lifted: 9 * arc((2 * cheered) % 1) };
}
