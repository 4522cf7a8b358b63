// The figures above a lane: life bars for one run, and a line for each of two.
import type { Step } from '../../core/core.ts';
import { type Size, Token } from '../../ui/Drawing.tsx';
import { fitted } from '../../ui/fitted.ts';
import { t } from '../../ui/i18n/language.ts';
import { clamp } from '../../ui/numbers.ts';
import { between } from '../../ui/playback/easing.ts';
import type { DuelFrame } from './frame.ts';
import { COLOURS, LETTERS, NAMES, SIDES, type Side } from './heroes.ts';
import { captionSize, isNarrow, stacksRunCaption } from './layout.ts';
import { beats, LANDED, lifeAt } from './timing.ts';

interface LifeBarProps {
  frame: DuelFrame;
  step: Step;
  side: Side;
  progress: number;
  size: Size;
}

/** The two bars mirror each other. What a blow has taken stays lit until the heroes move on. */
export function LifeBar({ frame, step, side, progress, size }: LifeBarProps) {
  const [{ width }, em, narrow] = [size, captionSize(size), isNarrow(size)];
  const inset = narrow ? 0.7 * em : clamp((width - 44 * em) / 4, em, 0.09 * width);
  const span = Math.min(23 * em, width / 2 - inset - (narrow ? 0.4 : 1) * em);
  const inwards = side === 0 ? 1 : -1;
  const [outer, inner] = side === 0 ? ['', 'end'] : ['end', ''];
  const { force, skill } = frame.case.heroes[side];
  const [before, after, life] = [step.before[side].life, step.after[side].life, lifeAt(step, side, progress)];
  const { fight, move } = beats(step, progress);
  const trailing = step.fightFirst ? between(before, after, move) : before;
  const figures = fight > LANDED && before !== after ? `${before} → ${Math.round(life)}` : String(Math.round(life));
  const hasRoomForName = narrow || span > 16 * em;
  const name = fitted(hasRoomForName ? t(NAMES[side]) : LETTERS[side], 1.05 * em, span - (narrow ? 1.2 : 8) * em);
  const stats = fitted(
    span < 16 * em
      ? t('hero-stats-short', { force, skill })
      : t('hero-stats', { force, skill, stride: frame.strides[side] }),
    0.82 * em,
    span,
  );
  const bar = (value: number) => ({ width: (span * clamp(value, 0, 100)) / 100, height: 0.9 * em, rx: 0.25 * em });
  return (
    <g class={`life ${COLOURS[side]}`} transform={`translate(${side ? width - inset : inset} ${0.35 * em})`}>
      <Token first={side === 0} x={inwards * 0.38 * em} y={0.68 * em} size={0.76 * em} />
      <text class={`paint bold ${outer}`} x={inwards * 1.1 * em} y={1.05 * em} font-size={name.size}>
        {name.text}
      </text>
      <text
        class={`bold ${narrow ? outer : inner}`}
        x={narrow ? 0 : inwards * span}
        y={(narrow ? 3.5 : 1.05) * em}
        font-size={1.05 * em}
      >
        {t('hero-life', { life: figures })}
      </text>
      <g transform={`translate(0 ${1.5 * em}) scale(${inwards} 1)`}>
        <rect class="badge" {...bar(100)} />
        <rect class="lost" {...bar(trailing)} />
        <rect class="paint" {...bar(life)} />
        <rect class="rim" {...bar(100)} />
      </g>
      <text class={`quiet ${outer}`} y={(narrow ? 4.6 : 3.45) * em} font-size={stats.size}>
        {stats.text}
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
  const [{ width }, em, narrow] = [size, captionSize(size), stacksRunCaption(size)];
  const inset = 0.6 * em;
  const title = fitted(name, em, width - 2 * inset - (narrow ? 0 : 13 * em));
  return (
    <>
      <text class="bold" x={inset} y={1.15 * em} font-size={title.size}>
        {title.text}
      </text>
      <text
        class={narrow ? '' : 'end'}
        x={narrow ? inset : width - inset}
        y={(narrow ? 2.35 : 1.15) * em}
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
