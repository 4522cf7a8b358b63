import { Token } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import { legible, STATUS } from './layout.ts';

const PIPS = 5;
/** In ems. */
const NAME_HEIGHT = 1.8;

interface StatusProps {
  isHong: boolean;
  name: string;
  /** If it is not known, the sign has only the name. */
  energy: number | undefined;
  /** From 0 to 1 and back, as the last pip is gained. */
  swell: number;
  width: number;
  em: number;
}

/** A sign with a name, and energy as a number and as pips. Its top left corner is the origin. */
export function Status({ isHong, name, energy, swell, width, em }: StatusProps) {
  const inset = 0.55 * em;
  const words = energy === undefined ? '' : t('energy', { energy: String(energy).replace('-', '−') });
  const amount = legible(words, em, 0.5 * width);
  const height = (words ? STATUS.height : NAME_HEIGHT) * em;
  const title = legible(name, 1.1 * em, width - amount.width - 2.4 * inset);
  const pitch = (width - inset) / PIPS;
  const held = energy ?? 0;
  return (
    <>
      <rect class="sign" width={width} height={height} rx={(isHong ? 0.9 : 0.3) * em} />
      <text class="paint bold centred" x={inset} y={0.9 * em} font-size={title.size}>
        {title.text}
      </text>
      <text class="bold centred end" x={width - inset} y={0.9 * em} font-size={amount.size}>
        {amount.text}
      </text>
      {energy !== undefined &&
        range(1, PIPS).map((pip) => (
          <Token
            key={pip}
            first={isHong}
            class={`pip ${pip <= held ? 'paint' : ''} ${pip <= -held ? 'owed' : ''}`}
            x={inset / 2 + (pip - 0.5) * pitch}
            y={2.3 * em}
            size={(pip <= Math.abs(held) ? 1.25 : 0.7) * (pip === held ? 1 + 0.45 * swell : 1) * em}
          />
        ))}
    </>
  );
}
