import { Face } from './Face.tsx';
import type { Appearance } from './looks.tsx';
import type { Who } from './pose.ts';
import type { Acting } from './stance.ts';
import './children.css';

const HIPS = -26;
const STAR = 'l1.5 3.2 3.5.4-2.6 2.4.7 3.5-3.1-1.8-3.1 1.8.7-3.5-2.6-2.4 3.5-.4z';

/** An outlined arm or leg. */
function Limb({ d, width, ...ink }: { d: string; width: number; class?: string; stroke?: string }) {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 2.2} />
      <path d={d} stroke-width={width} {...ink} />
    </g>
  );
}

interface Casting {
  /** Whose seat the child has, and so whose colour and badge. */
  who: Who;
  appearance: Appearance;
}

function Clothes({ who, appearance: { clothes } }: Casting) {
  return (
    <>
      <path
        class="shorts"
        d={clothes === 'skirt' ? 'M-12-31h24l7 14q-19 5-38 0z' : 'M-12.5-31h25l1 13H2l-2-4-2 4h-11.5z'}
      />
      <path class="shirt" d="M-12-53q12-7 24 0l2 24q-14 3-28 0z" />
      {clothes !== 'collarless' && <path class="whites" d="M-8-56l4 8 5-5 5 5 4-8z" />}
      <rect class="whites" x="-2.5" y="-43" width="8" height="8" rx={who === 'hong' ? 4 : 0.8} />
    </>
  );
}

/** About a hundred units tall, standing on the origin and facing right. Hong's badge is round, and a rival's square. */
export function Child({ who, appearance, stance, expression, pushed = 0, lifted = 0 }: Acting & Casting) {
  const { build, skin, head, worn } = appearance;
  const [x, y, lean, tilt] = stance.body;
  const [backX, backY, frontX, frontY] = stance.feet;
  const arm = (side: number, [elbowX, elbowY, handX, handY]: number[]) => (
    <>
      <Limb class="sleeve" width={6.5} d={`M${10 * side * build}-50L${elbowX} ${elbowY}L${handX} ${handY}`} />
      <circle cx={handX} cy={handY} r="4.6" />
    </>
  );
  const leg = (side: number, footX: number, footY: number) => {
    const [hipX, hipY] = [x + 6 * side * build, HIPS + y];
    // A foot stays flat on the ground until the leg is kicked out in front.
    const toes = -Math.min(110, Math.max(0, 9 * (footX - hipX - 9), -4 * footY));
    return (
      <>
        <Limb stroke={skin} width={6} d={`M${hipX} ${hipY}L${footX} ${footY - 5}`} />
        <g transform={`translate(${footX} ${footY - 5}) rotate(${toes})`}>
          <path class="shirt" d="M-5-2h8q7 1 7 5h-15z" />
          <path class="whites" d="M-5 2.5h15v2.5h-15z" />
        </g>
      </>
    );
  };
  return (
    <g class={`child ${who === 'hong' ? 'red' : 'blue'}`} fill={skin} transform={`translate(${-pushed})`}>
      <ellipse class="shade" cx={0.4 * lean} rx={25 - 0.3 * Math.min(0, lean) - 0.4 * lifted} ry="4" />
      <g transform={`translate(0 ${-lifted})`}>
        {leg(-1, backX, backY)}
        {leg(1, frontX, frontY)}
        <g transform={`translate(${x} ${y}) rotate(${lean} 0 ${HIPS})`}>
          <g transform={`scale(${build} 1)`}>
            <Clothes {...{ who, appearance }} />
          </g>
          <g transform={`rotate(${tilt} 0 -56)`}>
            {head}
            <Face expression={expression} />
            {worn}
          </g>
          {arm(1, stance.front)}
          {arm(-1, stance.back)}
        </g>
        {expression === 'dizzy' && <path class="stars" d={`M-52-68${STAR}M-35-79${STAR}M-16-75${STAR}`} />}
      </g>
    </g>
  );
}
