// What grows at the edges of the lake.
import { range } from '../../../ui/numbers.ts';

const LEAF = 'M0 0Q7-3.2 22 0 8 2.8 0 0z';
const JOINT = 13;

/** A cane that bends further at each joint, with sprays of leaves from the upper ones. */
function Cane({ joints, bend }: { joints: number; bend: number }) {
  return range(1, joints).reduce(
    (above, fromTop) => (
      <g>
        <path d={`M-1.2 0q.5-6 0-${JOINT - 0.7}h2.4q-.5 6 0 ${JOINT - 0.7}z`} />
        <g transform={`translate(0 ${-JOINT}) rotate(${bend}) scale(0.96)`}>
          {fromTop <= 5 &&
            [-34, 0, 30].map((turn, i) => (
              <path
                key={turn}
                transform={`scale(${fromTop % 2 ? 1 : -1} 1) rotate(${turn + 9 * fromTop - 32}) translate(${2 + 2 * (i % 2)} 0) scale(${0.75 + 0.2 * (i % 2)})`}
                d={LEAF}
              />
            ))}
          {above}
        </g>
      </g>
    ),
    <path transform="rotate(-66) scale(0.8)" d={LEAF} />,
  );
}

/** About a hundred units tall, rooted on the origin and leaning to the right. */
export function Bamboo() {
  return (
    <>
      <g class="bamboo behind" transform="translate(13 0) rotate(3)">
        <Cane joints={7} bend={2.6} />
      </g>
      <g class="bamboo" transform="translate(3 0) rotate(-2)">
        <Cane joints={9} bend={1.7} />
      </g>
    </>
  );
}

/** Two pads and a flower, about sixty units across. */
export function Lotus() {
  return (
    <>
      <path class="pad" d="M-12 0l15 3a17 5.5 0 1 1 2-4zM22 3l-10 2a11 3.6 0 1 0-1-3z" />
      <path class="petal" d="M-10-1q-10 0-12-8 6 0 9 3-2-6 3-11 5 5 3 11 3-3 9-3-2 8-12 8z" />
    </>
  );
}
