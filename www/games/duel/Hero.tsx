import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Token } from '../../ui/Drawing.tsx';
import { Face, type Mood } from './Face.tsx';
import { COLOURS, LETTERS, type Side } from './heroes.ts';
import type { Pose } from './pose.ts';
import './hero.css';

/** Held at the origin, pointing right. */
export function Knife() {
  return (
    <>
      <path class="robe" d="M-6 0q-5-1-9 5 6 1 9-5z" />
      <path class="gold" d="M-6-1.6h9v-2.4h2.2v8H3v-2.4h-9z" />
      <path class="steel" d="M5.2-2.6Q17-5 27-1.5 18 5 5.2 2.6z" />
    </>
  );
}

function Fan() {
  return (
    <>
      <path class="fan" d="M0 0L17-17a24 24 0 0 1 0 34z" />
      <path class="robe" d="M17-17a24 24 0 0 1 0 34l-3.5-3.5a19 19 0 0 0 0-27z" />
      <path class="fine" d="M0 0L17.5-7.5M0 0h19M0 0L17.5 7.5" />
    </>
  );
}

function Head({ mood }: { mood: Mood }) {
  return useMemo(
    () => (
      <>
        <path class="skin" d="M-16-70q0-17 18-17t18.5 17Q21-53 3-53q-19 0-19-17z" />
        <Face mood={mood} />
      </>
    ),
    [mood],
  );
}

interface HeadProps {
  mood: Mood;
  /** In degrees: how far what trails behind him is lifted by the wind. */
  flutter: number;
  recoil: number;
  fallen: number;
}

/** A blow knocks his hat up, and when he falls it lands on his belly. */
function Xu({ mood, flutter, recoil, fallen }: HeadProps) {
  const hat = `translate(${17 * fallen - 4 * recoil} ${56 * fallen - 9 * recoil}) rotate(${90 * fallen - 5 - 16 * recoil} 0 -79)`;
  return (
    <>
      <path
        class="robe"
        transform={`rotate(${flutter - 55 * fallen} -8 -53)`}
        d="M-8-55q-10-1-14 5t-11 6q5 3 11 1l-3 5q9-2 11-8t6-5z"
      />
      <Head mood={mood} />
      <path class="locks" d="M-12-58q-9-9-5-20 4-11 19-11 16 0 19 13l-8-3-3 2-5-3-5 3-5-1q-1 7-5 9z" />
      <g transform={hat}>
        <path class="straw" d="M-29-79Q-12-87 1-101 14-87 31-79 1-74-29-79z" />
        <path class="fine" d="M1-101L-14-77.5M1-101V-77M1-101L16-77.5M-18-85q19 4 38 0" />
        <path class="robe" d="M-6-94.5L1-102 8-94.5q-7 2-14 0z" />
      </g>
    </>
  );
}

function Zhu({ mood, flutter, fallen }: HeadProps) {
  return (
    <>
      <g transform={`rotate(${flutter + 105 * fallen} -7 -90)`}>
        <path class="robe" d="M-7-91q-12-2-17 8t-10 12q9 2 14-7t13-9z" />
        <path class="robe" d="M-7-91q-10-9-18-4t-12 1q4 6 13 3t17 2z" />
      </g>
      <circle class="locks" cx="-3" cy="-93" r="7" />
      <Head mood={mood} />
      <path class="locks" d="M-12-57q-9-10-5-21 4-11 19-11 17 0 19 16-6-3-9-9-6 7-18 6 0 6-4 8z" />
      <path class="gold" d="M-10-87q5-5 13-3.5l-.5 3.5q-6-1-10.5 3z" />
    </>
  );
}

function Arm({ x, angle, children }: { x: number; angle: number; children?: ComponentChildren }) {
  return (
    <g transform={`translate(${x} -48) rotate(${angle})`}>
      <path class="robe" d="M0-4L14-5.5v11L0 4a4 4 0 0 1 0-8z" />
      <path class="linen" d="M13-5.5h3v11h-3z" />
      <g transform="translate(19 0)">{children}</g>
      <circle class="skin" cx="19" r="3.8" />
    </g>
  );
}

function Leg({ x, angle }: { x: number; angle: number }) {
  return (
    <g transform={`translate(${x} -22) rotate(${angle})`}>
      <path class="linen" d="M-4.5 0h9l-1 14h-7z" />
      <path class="locks" d="M-4 13h8v4q6 0 6 5H-4z" />
    </g>
  );
}

function moodOf({ fallen = 0, hurt = 0, windUp = 0, thrust = 0, cheer = 0 }: Partial<Pose>): Mood {
  if (fallen > 0.6) return 'out';
  if (hurt || fallen) return 'hurt';
  if (windUp || thrust) return 'fierce';
  return cheer ? 'glad' : 'calm';
}

interface HeroProps {
  side: Side;
  /** Whatever is left out is at rest. */
  pose: Partial<Pose>;
  /** From 0 to 1 with a wall or the other hero just in front, when he lowers his weapon. */
  cramped?: number;
  isLettered?: boolean;
}

/** A hundred units tall, standing on the origin. Xu has a straw hat and a knife, Zhu a topknot and a fan. */
export function Hero({ side, pose, cramped = 0, isLettered = true }: HeroProps) {
  const { facing = 1, stride = 0, lift = 0, crouch = 0, windUp = 0, thrust = 0 } = pose;
  const { recoil = 0, fallen = 0, cheer = 0, isUnarmed = false } = pose;
  const lean = 13 * thrust - 13 * windUp - 32 * recoil + 5 * Math.abs(stride) - 90 * fallen;
  const flutter = 26 * lift + 10 * stride;
  const lowered = cramped * (1 - cheer);
  const Wearer = side === 0 ? Xu : Zhu;
  // He turns about his middle, so that his body lies across his cell.
  const turn = `translate(0 ${28 * fallen}) rotate(${lean} 0 -46)`;
  return (
    <g
      class={`duellist ${COLOURS[side]}`}
      transform={`scale(${facing * (1 + 0.1 * crouch)} ${1 - 0.14 * crouch}) ${turn}`}
    >
      <Arm x={16 * windUp - 9} angle={118 + 22 * stride - 125 * windUp + 35 * thrust + 92 * cheer - 20 * fallen} />
      <Leg x={-6} angle={6 + 26 * stride + 22 * lift - 14 * fallen} />
      <Leg x={5} angle={-4 - 26 * stride - 34 * lift - 18 * fallen} />
      <path class="robe" d="M-11-53q11-4 22 0l3 21 6 16q-20 6-40 0l6-16z" />
      <path class="linen" d="M-20-16q20 6 40 0l-1.2-3.2q-19 6-37.6 0z" />
      <path class="gold" d="M-13.7-33h27.4l1.8 5h-31zM-11-29l-7 11 5 1 3-8 1 9 4-1z" />
      <Wearer mood={moodOf(pose)} flutter={flutter} recoil={recoil} fallen={fallen} />
      <g transform={`translate(-1 -42) scale(${facing} 1)`}>
        <Token class="linen" first={side === 0} x={0} y={0} size={14} />
        {isLettered && (
          <text class="bold middle" font-size="11">
            {LETTERS[side]}
          </text>
        )}
      </g>
      <Arm
        x={12 - 21 * windUp}
        angle={48 + 140 * windUp - 58 * thrust - 82 * cheer + 38 * fallen + 40 * lowered - 22 * stride}
      >
        {!isUnarmed && fallen < 0.6 && (
          <g transform={`rotate(${-88 + 135 * windUp + 88 * thrust + 58 * cheer + 120 * lowered})`}>
            {side === 0 ? <Knife /> : <Fan />}
          </g>
        )}
      </Arm>
    </g>
  );
}
