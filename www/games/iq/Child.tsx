import type { Gesture } from '../../core/core.ts';
import { between } from '../../ui/playback/easing.ts';

/** The elbow and the hand of one arm. */
type Arm = [number, number, number, number];

const RESTING: [Arm, Arm] = [
  [-17, -44, -17, -33],
  [17, -44, 17, -33],
];
const ARMS: Record<string, [Arm, Arm]> = {
  I: [
    [-27, -60, -20, -75],
    [28, -60, 22, -75],
  ],
  A: [
    [-21, -46, -12, -39],
    [23, -54, 36, -55],
  ],
  D: [
    [6, -43, 24, -58],
    [24, -44, 20, -62],
  ],
};

const SMILE = 'M2-68q4 3 8 0';
/** A shout for an attack, and a set mouth for a defence. */
const FACES: Record<string, string> = { A: 'M3-67a3 2.5 0 1 0 6 0zM-5-84l7 2M16-84l-6 2', D: 'M3-66h6' };

function MingHead() {
  return (
    <>
      <circle class="skin" cy="-78" r="18" />
      <path class="hair" d="M-18-74q-5-22 12-24l5-5 2 4 7-3-1 5q12 3 11 14-14-1-22-5-3 9-14 14z" />
      <path class="line" d="M-6-76a5 5 0 1 0 10 0a5 5 0 1 0-10 0M7-76a5 5 0 1 0 10 0a5 5 0 1 0-10 0M4-77h3" />
    </>
  );
}

function HongHead() {
  return (
    <>
      <path class="hair" d="M-15-86q-17-4-15 20 11-3 15-13zM15-86q17-4 15 20-11-3-15-13z" />
      <circle class="skin" cy="-78" r="18" />
      <path class="hair" d="M-19-75q-1-23 19-23t19 21q-10-3-14-11-8 10-24 13z" />
      <path class="paint" d="M-23-88a4 4 0 1 0 8 0a4 4 0 1 0-8 0M15-88a4 4 0 1 0 8 0a4 4 0 1 0-8 0" />
    </>
  );
}

interface ChildProps {
  isMing: boolean;
  gesture: Gesture | undefined;
  /** How far the arms have gone into the gesture. */
  raised: number;
  /** From 0 standing to 1 knocked over. */
  beaten: number;
}

/** A hundred units tall, standing on the origin and facing right. Ming has glasses, Hong bunches. */
export function Child({ isMing, gesture, raised, beaten }: ChildProps) {
  const kind = gesture?.[0] ?? '';
  const arm = (side: 0 | 1) => {
    const target = ARMS[kind]?.[side] ?? RESTING[side];
    const [elbowX, elbowY, handX, handY] = RESTING[side].map((from, i) => between(from, target[i] ?? from, raised));
    return (
      <>
        <path class="limb stroke" d={`M${side ? 11 : -11}-55L${elbowX} ${elbowY}L${handX} ${handY}`} />
        <circle class="skin" cx={handX} cy={handY} r="4.2" />
      </>
    );
  };
  return (
    <g transform={`rotate(${-24 * beaten})`}>
      <path class="shin" d="M-6-24V-5M6-24V-5" />
      <path class="limb dark" d="M-7-3h4M6-3h5" />
      {isMing ? (
        <path class="cloth" d="M-13-33h26l1 15H2l-2-6-2 6h-12z" />
      ) : (
        <path class="cloth" d="M-12-34h24l7 17h-38z" />
      )}
      <path class="paint" d="M-13-57q13-7 26 0v26h-26z" />
      <path class="badge" d="M-9-60l4 8 5-5 5 5 4-8z" />
      {isMing ? (
        <rect class="badge" x="-9" y="-46" width="6" height="6" />
      ) : (
        <circle class="badge" cx="-6" cy="-43" r="3.2" />
      )}
      {isMing ? <MingHead /> : <HongHead />}
      {beaten > 0.5 ? (
        <path class="line" d="M-3-78l4 4m0-4l-4 4M10-78l4 4m0-4l-4 4M2-65q3-3 7 0" />
      ) : (
        <path class="line bold" d={`M-1-77v2M12-77v2${FACES[raised > 0.5 ? kind : ''] ?? SMILE}`} />
      )}
      <path class="blush" d="M-8-69h2M15-69h0" />
      {arm(0)}
      {arm(1)}
    </g>
  );
}
