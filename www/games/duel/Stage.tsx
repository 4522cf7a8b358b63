import { useSignal } from '@preact/signals';
import type { Step } from '../../shell/core/core.ts';
import { t } from '../../shell/i18n/language.ts';
import { Drawing, pointIn, type Size, Token } from '../../shell/ui/Drawing.tsx';
import { clamp } from '../../shell/ui/numbers.ts';
import type { DuelFrame, DuelView } from './frame.ts';
import { COLOURS, forBoth, NAMES, SIDES, type Side } from './heroes.ts';
import { Lane, type LaneLayout } from './Lane.tsx';
import { beats, LANDED, lifeAt, shownProgress } from './timing.ts';
import { type Track, trackOf } from './track.ts';

/** The height of the life bars and their captions, in ems. */
const BARS = 3.9;

const isNarrow = ({ width, em }: Size): boolean => width < 34 * em;

function LifeBar({ frame, side, progress, size }: { frame: DuelFrame; side: Side; progress: number; size: Size }) {
  const { step } = frame;
  const [{ width, em }, narrow] = [size, isNarrow(size)];
  const span = Math.min(24 * em, width / 2 - (narrow ? 0.4 : 1.5) * em);
  const { force, skill } = frame.case.heroes[side];
  const [before, life] = [step.before[side].life, lifeAt(step, side, progress)];
  const length = (value: number) => (span * clamp(value, 0, 100)) / 100;
  const figures = beats(step, progress).fight > LANDED ? `${before} → ${Math.round(life)}` : String(Math.round(life));
  const bar = { y: 1.55 * em, height: 0.75 * em, rx: 0.375 * em };
  return (
    <g class={COLOURS[side]} transform={`translate(${side * (width - span)} 0)`}>
      <Token first={side === 0} x={0.35 * em} y={0.7 * em} size={0.7 * em} />
      <text class="paint bold" x={1.05 * em} y={1.05 * em} font-size={narrow ? 0.9 * em : 1.05 * em}>
        {t(NAMES[side])}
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

function layOut(frame: DuelFrame, size: Size): LaneLayout & { top: number; laneHeight: number } {
  const { width, height, em } = size;
  const top = (BARS + (isNarrow(size) ? 1 : 0)) * em;
  const laneHeight = (height - top) / (frame.compared ? 2 : 1);
  const cellHeight = clamp(Math.min(width / frame.cells, laneHeight / 5), 1.3 * em, 2.6 * em);
  const heroHeight = Math.max(em, Math.min((laneHeight - cellHeight - em) / 1.45, Math.max(3.6 * em, width / 6.5)));
  const floor = top + laneHeight - cellHeight - 0.8 * em;
  return { track: trackOf(frame, size), width, em, top, laneHeight, cellHeight, heroHeight, floor };
}

/** The start of the duel, with the heroes on `cells`. */
function standingOn({ case: { heroes } }: DuelFrame, cells: [number, number]): Step {
  const fighters = forBoth((side) => ({ cell: cells[side], life: heroes[side].life, facing: 1, alive: true }));
  const gist = { kind: 'start', x: cells[0], z: cells[1] } as const;
  return {
    number: 0,
    before: fighters,
    after: fighters,
    fight: undefined,
    fightFirst: true,
    strides: [undefined, undefined],
    gist,
  };
}

export function Stage(view: DuelView) {
  const { frame } = view;
  const { step, compared } = frame;
  /** Where the heroes would start if the one being dragged were let go. */
  const dragged = useSignal<[number, number] | undefined>(undefined);
  const [x, z] = step.after;

  const grab = (track: Track) => (grabbed: Side, down: PointerEvent) => {
    const svg = (down.currentTarget as SVGElement).ownerSVGElement;
    if (!svg || down.button) return;
    down.preventDefault();
    svg.setPointerCapture(down.pointerId);
    svg.onpointermove = (event) => {
      if (!dragged.peek() && Math.abs(event.clientX - down.clientX) <= 6) return;
      const cell = clamp(track.cellAt(pointIn(svg, event)[0]), 1, frame.cells);
      dragged.value = forBoth((side) => (side === grabbed ? cell : frame.case.heroes[side].cell));
    };
    svg.onpointerup = svg.onpointercancel = (event) => {
      const cells = dragged.peek();
      svg.onpointermove = svg.onpointerup = svg.onpointercancel = null;
      dragged.value = undefined;
      if (cells && event.type === 'pointerup') view.play({ type: 'start', cells });
    };
  };

  return (
    <Drawing
      class="duel-stage"
      label={t('duel-picture', { xCell: x.cell, xLife: x.life, zCell: z.cell, zLife: z.life })}
    >
      {(size) => {
        const layout = layOut(frame, size);
        const progress = shownProgress(frame, view.progress.value);
        const isMissing = compared?.source === 'missing';
        const name = frame.comparesProgram ? t(isMissing ? 'program-silent' : 'your-program') : t('ghost');
        return (
          <>
            {SIDES.map((side) => (
              <LifeBar key={side} frame={frame} side={side} progress={progress} size={size} />
            ))}
            <Lane
              layout={layout}
              step={dragged.value ? standingOn(frame, dragged.value) : step}
              progress={progress}
              onGrab={view.place === 'play' ? grab(layout.track) : undefined}
            />
            {compared && (
              <g
                class={frame.comparesProgram ? 'program' : 'other-rules'}
                transform={`translate(0 ${layout.laneHeight})`}
              >
                <text
                  class="quiet"
                  x={layout.track.walls[0] + 0.8 * size.em}
                  y={layout.top + 1.1 * size.em}
                  font-size={0.86 * size.em}
                >
                  {name}
                </text>
                <Lane isSecond layout={layout} step={isMissing ? undefined : compared.step} progress={progress} />
              </g>
            )}
          </>
        );
      }}
    </Drawing>
  );
}
