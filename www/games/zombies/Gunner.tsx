import type { Face, Pose } from './pose.ts';

/** The brows and the mouth. */
const FACES: Record<Face, [string, string]> = {
  calm: ['M-3-82h5M10-82h5', 'M3-67q4 3 8 0'],
  glad: ['M-3-82q2-2 5-1M10-83q3-1 5 1', 'M1-69h11q-1 6-5.5 6t-5.5-6z'],
  worried: ['M-3-81l5-2M10-83l5 2', 'M4.5-66a2 2.4 0 1 0 4 0a2 2.4 0 1 0-4 0z'],
  sad: ['M-3-80l5-3M10-83l5 3', 'M3-65q4-4 8 0'],
};

const PLAYER_HEAD = (
  <>
    <path class="hair" d="M-15-84q-16 0-14 14t-6 14q18 3 20-16z" />
    <circle class="skin" cy="-77" r="18" />
    <path class="hair" d="M-18-85h13q-2 11-11 16-4-7-2-16z" />
    <path class="paint" d="M-20-81q-1-21 19-21 17 0 20 17-22-4-39 4z" />
    <path class="line bold" d="M-18-88q16-7 33-4" />
    <path class="brass" d="M-2-93a5 5 0 1 0 10 0a5 5 0 1 0-10 0M9-93a4.5 5 0 1 0 9 0a4.5 5 0 1 0-9 0" />
  </>
);

const BILLY_HEAD = (
  <>
    <circle class="skin" cy="-77" r="18" />
    <path class="blond" d="M-18-86l-3 12 4-1 1 7 5-9 4-8 20-1 11 1-4-4 7-5-8-1 2-6-10 4z" />
    <path class="paint" d="M-19-84q0-17 17-17 11 0 15 9-15 1-30 10l-14 3q-4-4 2-6z" />
    <rect class="badge" x="-8" y="-97" width="5.5" height="5.5" transform="rotate(-16 -5 -94)" />
    <path class="line" opacity="0.4" d="M-6-71h.1M-3-70h.1M-5-68.5h.1M15-71h.1" />
  </>
);

const GUN = (
  <>
    <path class="limb stroke" d="M0 0l9 6 9-1" />
    <path class="cloth" d="M15-6h17v7h-10l-1 8h-5z" />
    <path class="brass" d="M23-8h3v11h-3zM28-8h3v11h-3zM33-5l8-6q3 8.5 0 17l-8-6z" />
    <circle class="skin" cx="19" cy="4" r="4" />
  </>
);

/** A hundred units tall, standing on the origin and facing right. Billy's tank and badge are square. */
export function Gunner({ isBilly, pose: { joints, face, hop, thought } }: { isBilly: boolean; pose: Pose }) {
  const [gun, elbowX, elbowY, handX, handY, tilt] = joints;
  const [brows, mouth] = FACES[face];
  return (
    <>
      <ellipse class="lost" rx={24 - 6 * hop} ry="2.5" cy="-1" />
      <g transform={`translate(0 ${-8 * hop})`}>
        <rect class="brass" x="-24" y="-59" width="15" height="26" rx={isBilly ? 2 : 7.5} />
        <path class="limb dark" d="M-6-30l-2 24M6-30l2 24" />
        <path class="limb stroke" d="M-9-4h4M8-4h5" />
        <path class="paint" d="M-13-57q13-7 26 0l1 29h-28z" />
        <path class="cloth" d="M-14-33h28v5h-28z" />
        <rect class="badge" x="-4" y="-50" width="9" height="9" rx={isBilly ? 1 : 4.5} />
        <g transform={`rotate(${tilt} 0 -60)`}>
          {isBilly ? BILLY_HEAD : PLAYER_HEAD}
          <path class="line" d={brows} />
          <path class="line bold" d="M0-77v2M12-77v2" transform={`translate(${thought} ${-1.5 * thought})`} />
          <path class={mouth.endsWith('z') ? 'line mouth' : 'line'} d={mouth} />
        </g>
        <path class="limb stroke" d={`M-11-54L${elbowX} ${elbowY}L${handX} ${handY}`} />
        <circle class="skin" cx={handX} cy={handY} r="4.2" />
        <g transform={`translate(10 -54) rotate(${gun})`}>{GUN}</g>
      </g>
      {thought > 0 && (
        <g transform={`translate(24 -90) scale(${thought})`}>
          <path class="thought" d="M0 0a2 2 0 1 0 .1 0M10-21h10a8 8 0 0 1 0 16h-10a8 8 0 0 1 0-16" />
          <path class="thought dots" d="M9-13h.1M15-13h.1M21-13h.1" />
        </g>
      )}
    </>
  );
}
