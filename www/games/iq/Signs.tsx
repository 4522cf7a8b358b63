// The words of a turn that stand in the picture.
import { type Label, t } from '../../ui/i18n/language.ts';
import { between, during } from '../../ui/playback/easing.ts';
import { CARD, legible, type RunLayout, SMALLEST_TEXT } from './layout.ts';
import { beatOf, type Pose } from './pose.ts';

/** A gesture's name on a card, which is face down until it is half `shown`. */
export function Card({ x, y, em, text, shown }: { x: number; y: number; em: number; text: string; shown: number }) {
  const isUp = shown > 0.5;
  const [width, height] = [CARD.width * em, CARD.height * em];
  return (
    <g transform={`translate(${x} ${y}) scale(1 ${Math.abs(2 * shown - 1)})`}>
      <rect class={isUp ? 'sign' : 'paint'} x={-width / 2} y={-height / 2} {...{ width, height }} rx={0.4 * em} />
      <text class={`bold middle ${isUp ? 'paint' : 'reversed'}`} font-size={1.25 * em}>
        {isUp ? text : '?'}
      </text>
    </g>
  );
}

interface CalloutProps {
  cry: Label | undefined;
  pose: Pose;
  layout: Pick<RunLayout, 'scale' | 'floor' | 'child'>;
}

/** Between the children's heads: the count, and then what came of the turn. */
export function Callout({ cry, pose, layout: { scale, floor, child } }: CalloutProps) {
  const beat = beatOf(pose);
  const words = beat ? t('chant', { number: beat.number }) : pose.flown === 1 && cry && t(cry);
  const room = 2 * child - 66 * scale;
  if (!words || room < 5 * SMALLEST_TEXT) return null;
  const { text, size } = legible(words, Math.min((beat ? 26 : 14) * scale, room / (beat ? 3 : 4.5)), room);
  const pop = between(1.4, 1, during(beat ? beat.part : pose.held, 0, 0.4));
  return (
    <text class="callout haloed middle" transform={`translate(0 ${floor - 91 * scale}) scale(${pop})`} font-size={size}>
      {text}
    </text>
  );
}
