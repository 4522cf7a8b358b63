import { useSignal } from '@preact/signals';
import type { Step } from '../../shell/core/core.ts';
import { t } from '../../shell/i18n/language.ts';
import { clamp, Drawing, pointIn, type Size, Token } from '../../shell/ui/Drawing.tsx';
import { caseText, replaceCase } from './Input.tsx';
import { cellAt, Lane, lifeDuring, type Track } from './Lane.tsx';
import { beats, COLOURS, type Duel, type DuelView, progressOf, SIDES, type Side } from './model.ts';

/** The height of the life bars and their captions, in ems. */
const BARS = 3.9;

function LifeBar({
  model,
  step,
  side,
  fight,
  size: { width, em },
}: {
  model: Duel;
  step: Step;
  side: Side;
  fight: number;
  size: Size;
}) {
  const narrow = width < 34 * em;
  const span = Math.min(24 * em, width / 2 - (narrow ? 0.4 : 1.5) * em);
  const { force, skill } = model.case.heroes[side];
  const [before, life] = [step.before[side].life, lifeDuring(step, side, fight)];
  const length = (value: number) => (span * clamp(value, 0, 100)) / 100;
  const figures = step.fight && fight > 0.45 ? `${before} → ${Math.round(life)}` : String(Math.round(life));
  const bar = { y: 1.55 * em, height: 0.75 * em, rx: 0.375 * em };
  return (
    <g class={COLOURS[side]} transform={`translate(${side * (width - span)} 0)`}>
      <Token first={side === 0} x={0.35 * em} y={0.7 * em} size={0.7 * em} />
      <text class="paint bold" x={1.05 * em} y={1.05 * em} font-size={narrow ? 0.9 * em : 1.05 * em}>
        {t(side === 0 ? 'hero-x' : 'hero-z')}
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
          : t('hero-stats', { force, skill, stride: model.strides[side] })}
      </text>
    </g>
  );
}

export function Stage(view: DuelView) {
  const { model, at, still } = view;
  const dragged = useSignal<{ side: Side; cell: number } | undefined>(undefined);
  const [step, ghost] = [model.core.step(at), model.core.ghostStep(at)];
  const [x, z] = step.after;

  const grab = (track: Track) => (side: Side, down: PointerEvent) => {
    const svg = (down.currentTarget as SVGElement).ownerSVGElement;
    if (!svg || down.button) return;
    down.preventDefault();
    svg.setPointerCapture(down.pointerId);
    svg.onpointermove = (event) => {
      if (dragged.peek() || Math.abs(event.clientX - down.clientX) > 6) {
        dragged.value = { side, cell: clamp(cellAt(track, pointIn(svg, event)[0]), 1, model.cells) };
      }
    };
    svg.onpointerup = svg.onpointercancel = (event) => {
      const cell = dragged.peek()?.cell;
      svg.onpointermove = svg.onpointerup = svg.onpointercancel = null;
      dragged.value = undefined;
      if (cell && event.type === 'pointerup') replaceCase(caseText(model.case, { [`${side}-cell`]: String(cell) }));
    };
  };

  return (
    <Drawing
      class="duel-stage"
      label={t('duel-picture', { xCell: x.cell, xLife: x.life, zCell: z.cell, zLife: z.life })}
    >
      {(size) => {
        const { width, height, em } = size;
        const progress = progressOf(view);
        const top = (BARS + (width < 34 * em ? 1 : 0)) * em;
        const laneHeight = (height - top) / (ghost ? 2 : 1);
        const cellHeight = clamp(Math.min(width / model.cells, laneHeight / 5), 1.3 * em, 2.6 * em);
        const heroHeight = Math.min((laneHeight - cellHeight - em) / 1.45, Math.max(3.6 * em, width / 6.5));
        const track = {
          cells: model.cells,
          width,
          em,
          cellHeight,
          heroHeight,
          floor: top + laneHeight - cellHeight - 0.8 * em,
        };
        return (
          <>
            {SIDES.map((side) => (
              <LifeBar
                key={side}
                model={model}
                step={step}
                side={side}
                fight={beats(step, progress).fight}
                size={size}
              />
            ))}
            <Lane
              track={track}
              step={dragged.value ? model.core.step(0) : step}
              progress={dragged.value ? 1 : progress}
              dragged={dragged.value}
              onGrab={still ? undefined : grab(track)}
            />
            {ghost && (
              <g class="ghost" transform={`translate(0 ${laneHeight})`}>
                <text class="quiet" x={0.8 * em} y={top + 1.1 * em} font-size={0.86 * em}>
                  {t('ghost')}
                </text>
                <Lane tagged track={track} step={ghost} progress={progress} />
              </g>
            )}
          </>
        );
      }}
    </Drawing>
  );
}
