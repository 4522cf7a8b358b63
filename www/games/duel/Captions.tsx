// The figures above a lane: life bars for one run, and a line for each of two.
import type { Step } from '../../core/core.ts';
import { type Size, Token } from '../../ui/Drawing.tsx';
import { fitted } from '../../ui/fitted.ts';
import { t } from '../../ui/i18n/language.ts';
import { clamp } from '../../ui/numbers.ts';
import type { DuelFrame } from './frame.ts';
import { COLOURS, LETTERS, NAMES, SIDES, type Side } from './heroes.ts';
import { isNarrow } from './layout.ts';
import { beats, LANDED, lifeAt } from './timing.ts';

interface LifeBarProps {
  frame: DuelFrame;
  step: Step;
  side: Side;
  progress: number;
  size: Size;
}

export function LifeBar({ frame, step, side, progress, size }: LifeBarProps) {
  const [{ width, em }, narrow] = [size, isNarrow(size)];
  const span = Math.min(24 * em, width / 2 - (narrow ? 0.4 : 1.5) * em);
  const { force, skill } = frame.case.heroes[side];
  const [before, life] = [step.before[side].life, lifeAt(step, side, progress)];
  const length = (value: number) => (span * clamp(value, 0, 100)) / 100;
  const figures =
    beats(step, progress).fight > LANDED && before !== step.after[side].life
      ? `${before} → ${Math.round(life)}`
      : String(Math.round(life));
  const bar = { y: 1.55 * em, height: 0.75 * em, rx: 0.375 * em };
  return (
    <g class={COLOURS[side]} transform={`translate(${side * (width - span)} 0)`}>
      <Token first={side === 0} x={0.35 * em} y={0.7 * em} size={0.7 * em} />
      <text class="paint bold" x={1.05 * em} y={1.05 * em} font-size={narrow ? 0.9 * em : 1.05 * em}>
        {narrow || span > 16.5 * em ? t(NAMES[side]) : LETTERS[side]}
      </text>
      <text
        class={narrow ? 'bold' : 'bold end'}
        x={narrow ? 0 : span}
        y={(narrow ? 3.35 : 1.05) * em}
        font-size={narrow ? 0.9 * em : em}
      >
        {t('hero-life', { life: figures })}
      </text>
      <rect class="rail" width={span} {...bar} />
      <rect class="paint" opacity="0.35" width={length(before)} {...bar} />
      <rect class="paint" width={length(life)} {...bar} />
      <text class="quiet" y={(narrow ? 4.45 : 3.4) * em} font-size={(narrow ? 0.78 : 0.86) * em}>
        {narrow
          ? t('hero-stats-short', { force, skill })
          : t('hero-stats', { force, skill, stride: frame.strides[side] })}
      </text>
    </g>
  );
}

interface RunCaptionProps {
  name: string;
  /** Each hero's life as the run would print it, or a sentence saying why the run has none. */
  lives: [number, number] | string;
  size: Size;
}

export function RunCaption({ name, lives, size }: RunCaptionProps) {
  const [{ width, em }, narrow] = [size, isNarrow(size)];
  const title = fitted(name, em, narrow ? width : width - 13 * em);
  return (
    <>
      <text class="bold haloed" y={em} font-size={title.size}>
        {title.text}
      </text>
      <text
        class={narrow ? 'haloed' : 'end haloed'}
        x={narrow ? 0 : width}
        y={narrow ? 2.2 * em : em}
        font-size={0.92 * em}
      >
        {typeof lives === 'string'
          ? lives
          : SIDES.map((side) => (
              <tspan key={side} class={`${COLOURS[side]} paint bold`} dx={side * em}>
                {LETTERS[side]} {t('hero-life', { life: lives[side] })}
              </tspan>
            ))}
      </text>
    </>
  );
}
