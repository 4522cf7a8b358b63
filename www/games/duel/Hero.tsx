import { Token } from '../../ui/Drawing.tsx';
import { LETTERS, type Side } from './heroes.ts';
import type { Pose } from './pose.ts';

function Xu() {
  return (
    <>
      <path class="hair" d="M-11-80q-4 10-1 17l6-4z" />
      <circle class="skin" cx="1" cy="-76" r="11" />
      <path class="straw" d="M-24-80L1-100 26-80Q1-75-24-80z" />
      <path class="paint" d="M-6-94.5L1-100 8-94.5z" />
    </>
  );
}

function Zhu() {
  return (
    <>
      <path class="stroke" stroke-width="2.5" d="M-5-92q-10 0-13 7t-11 6" />
      <circle class="hair" cx="-2" cy="-94" r="6" />
      <circle class="skin" cx="1" cy="-76" r="11" />
      <path class="hair" d="M-10-70q-6-19 11-19 9 0 11 8-10-2-14 2z" />
    </>
  );
}

interface HeroProps {
  side: Side;
  pose: Pose;
  /** From 0 to 1 with a wall or the other hero just in front, when he lowers his weapon. */
  cramped: number;
}

/** A hundred units tall, standing on the origin. Xu has a straw hat and a knife, Zhu a topknot and a fan. */
export function Hero({ side, pose: { facing, stride, thrust, fallen }, cramped }: HeroProps) {
  const leg = (swing: number) => `M${swing * 4}-26L${swing * 15}-3h6`;
  return (
    <g transform={`translate(${facing * fallen * 48} ${-fallen * 13}) rotate(${facing * (thrust * 9 - fallen * 90)})`}>
      <g transform={`scale(${facing} 1)`}>
        <path class="limb dark" d={leg(-0.6 - 0.4 * stride) + leg(0.5 + 0.5 * stride)} />
        <path class="limb stroke" d={`M-8-59L${-20 - 4 * stride}-42`} />
        <path class="paint" d="M-11-65q11-4 22 0l3 22 7 21q-21 7-42 0l7-21z" />
        <path class="sash" d="M-14-43h28l1.5 5h-31zM-12-40l-11 9 5 2z" />
        {side === 0 ? <Xu /> : <Zhu />}
        {fallen > 0.5 ? (
          <path class="line" d="M4-78l4 4m0-4l-4 4" />
        ) : (
          <circle class="hair" cx="6.5" cy="-75" r="1.5" />
        )}
        <g transform={`translate(8 -59) rotate(${38 - 46 * thrust + 40 * fallen + 52 * cramped})`}>
          <path class="limb stroke" d="M0 0H19" />
          <g transform={`translate(22 0) rotate(${-62 + 62 * thrust + 72 * cramped})`}>
            {side === 0 ? (
              <path class="steel" d="M2-3h16l9 4q-11 4-25 2z" />
            ) : (
              <path class="fan" d="M0 0L19-14a24 24 0 0 1 0 28zM0 0L23-5M0 0L23 5" />
            )}
          </g>
          <circle class="skin" cx="22" r="3.8" />
        </g>
      </g>
      <Token class="badge" first={side === 0} x={0} y={-54} size={15} />
      <text class="paint bold middle" y="-54" font-size="11">
        {LETTERS[side]}
      </text>
    </g>
  );
}
