import { useMemo } from 'preact/hooks';
import { cloud } from '../../ui/paths.ts';
import type { Face, Pose } from './pose.ts';
import './gunners.css';

const OPEN_EYES =
  'M-3.4-75.5a2.3 3.1 0 1 0 4.6 0a2.3 3.1 0 1 0-4.6 0M9.6-75.5a2.3 3.1 0 1 0 4.6 0a2.3 3.1 0 1 0-4.6 0z';
/** The eyes, the brows and the mouth. Any that ends in z is filled in. */
const FACES: Record<Face, [string, string, string]> = {
  calm: [OPEN_EYES, 'M-4-81.5h5M10-81.5h5', 'M2-67q4 3.5 8 0'],
  glad: [OPEN_EYES, 'M-4-81q2-2 5-1M10-82q3-1 5 1', 'M0-68.5h12q-1 6.5-6 6.5t-6-6.5z'],
  laughing: ['M-4-78l5 2.5-5 2.5M15-78l-5 2.5 5 2.5', 'M-4-81q2-2 5-1M10-82q3-1 5 1', 'M-2-69.5h16q-1 9-8 9t-8-9z'],
  worried: [OPEN_EYES, 'M-4-80.5l5-2M10-82.5l5 2', 'M3.8-65.5a2.2 2.6 0 1 0 4.4 0a2.2 2.6 0 1 0-4.4 0z'],
  sad: ['M-4-75q3 3 6 0M9-75q3 3 6 0', 'M-4-79l5-3M10-82l5 3', 'M2-64q4-4.5 8 0'],
};

const SKULL = (
  <>
    <ellipse class="flesh" cy="-77" rx="20" ry="19" />
    <path class="flesh" d="M-17-76a4 4.4 0 1 0 .5 7.5" />
    <path class="cheeks" d="M-8-68.5h2.5M15-68.5h.5" />
  </>
);

const PLAYER_HEAD = (
  <>
    <path fill="#4a352b" d="M-16-86q-17 0-15 14t-6 15q19 3 21-16z" />
    {SKULL}
    <path fill="#4a352b" d="M-19-86h13q-2 8-9 11l-5-1z" />
    <path class="coat" d="M-21-81q-1-21 20-21 18 0 22 18-23-4-42 3z" />
    <path class="feature" stroke-width="2.4" d="M-19-88q16-7 35-4" />
    <path class="brass" d="M-3-93.5a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M9-93.5a5 5.5 0 1 0 10 0a5 5.5 0 1 0-10 0" />
    <path class="lens" d="M-.5-93.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M11.5-93.5a2.5 3 0 1 0 5 0a2.5 3 0 1 0-5 0" />
  </>
);

const BILLY_HEAD = (
  <>
    {SKULL}
    <path fill="#eab040" d="M-19-86l-3 11 4-2 3 3 4-6 4-6 8 1 4-2 8 2 11 0-4-4 7-5-8-1 2-6-10 4z" />
    <path class="coat" d="M-20-85q0-17 18-17 11 0 15 9-15 1-30 10l-15 4q-4-4 2-6z" />
    <rect class="whites" x="-8" y="-98" width="5.5" height="5.5" transform="rotate(-16 -5 -94)" />
    <path class="feature" opacity="0.45" d="M-7-70h.1M-4-69h.1M-6-67.5h.1M15-70h.1" />
  </>
);

function Limb({ d, class: name }: { d: string; class: string }) {
  return (
    <>
      <path class="feature" stroke-width="9" d={d} />
      <path class={`feature ${name}`} stroke-width="6.8" d={d} />
    </>
  );
}

const GUN = (
  <>
    <Limb class="sleeve" d="M0 0l9 6 9-1" />
    <path fill="#596078" d="M15-6h18v7h-11l-1 8h-5z" />
    <path class="brass" d="M23-8h3v11h-3zM28-8h3v11h-3zM33-5l8-6q3 8.5 0 17l-8-6z" />
    <circle class="flesh" cx="19" cy="4" r="4" />
  </>
);

const LEGS = (
  <>
    <Limb class="trousers" d="M-6-30l-2 23M6-30l2 23" />
    <path class="coat" d="M-13-8h8q6 1 6 6h-14zM3-8h8q6 1 6 6h-14z" />
    <path class="whites" d="M-13-2.5h14v2.5h-14zM3-2.5h14v2.5h-14z" />
  </>
);

const RAIN = (
  <>
    <path class="rain" d="M-9-112v12M0-112v8M9-112v12M18-112v14" />
    <path class="rain-cloud" d={cloud(-15, -111, 7.5)} />
  </>
);

interface GunnerProps {
  isBilly: boolean;
  pose: Pose;
}

/** A hundred units tall, standing on the origin and facing right. Billy's tank and badge are square. */
function Figure({ isBilly, pose }: GunnerProps) {
  const { joints, face, hop, thought, kick, mood } = pose;
  const [gun, elbowX, elbowY, handX, handY, tilt] = joints;
  const [eyes, brows, mouth] = FACES[face];
  return (
    <g
      class={`gunner ${isBilly ? 'blue' : 'red'} ${mood ?? ''}`}
      transform={mood === 'sulking' ? 'scale(-1 1)' : undefined}
    >
      <ellipse class="shade" rx={24 - 6 * hop} ry="3.5" />
      <g class="dancer">
        <g transform={`translate(${-4 * kick} ${-8 * hop}) rotate(${-7 * kick})`}>
          <rect class="brass" x="-24" y="-59" width="15" height="26" rx={isBilly ? 2 : 7.5} />
          {LEGS}
          <path class="coat" d="M-13-56q13-8 26 0l1 28h-28z" />
          <path fill="#4a352b" d="M-14-33h28v5h-28z" />
          <rect class="whites" x="-4" y="-49" width="9" height="9" rx={isBilly ? 1 : 4.5} />
          <g transform={`rotate(${tilt} 0 -60)`}>
            {isBilly ? BILLY_HEAD : PLAYER_HEAD}
            <path class="feature" stroke-width="1.3" d={brows} />
            <path
              class={eyes.endsWith('z') ? 'pupils' : 'feature'}
              stroke-width="1.6"
              d={eyes}
              transform={`translate(${thought} ${-1.5 * thought})`}
            />
            <path class={mouth.endsWith('z') ? 'gape' : 'feature'} d={mouth} />
          </g>
          <Limb class="sleeve" d={`M-11-53L${elbowX} ${elbowY}L${handX} ${handY}`} />
          <circle class="flesh" cx={handX} cy={handY} r="4.2" />
          <g transform={`translate(10 -53) rotate(${gun})`}>{GUN}</g>
        </g>
      </g>
      {mood === 'sulking' && RAIN}
      {thought > 0 && (
        <g transform={`translate(24 -92) scale(${thought})`}>
          <path class="thought" d="M0 0a2 2 0 1 0 .1 0M10-21h10a8 8 0 0 1 0 16h-10a8 8 0 0 1 0-16" />
          <path class="thought dots" d="M9-13h.1M15-13h.1M21-13h.1" />
        </g>
      )}
    </g>
  );
}

/** Most of the time one of the two stands still. */
export function Gunner(props: GunnerProps) {
  return useMemo(() => <Figure {...props} />, [JSON.stringify(props)]);
}
