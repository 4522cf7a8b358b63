import type { Step } from '../../core/core.ts';
import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { clamp, range } from '../../ui/numbers.ts';
import type { DuelView } from './frame.ts';
import { COLOURS, SIDES, type Side } from './heroes.ts';
import { trackOf } from './track.ts';

const MARGIN = 7;
/** Every so many steps has its number. */
const LABELLED = 8;

function Chart({ view: { frame, at }, size }: { view: DuelView; size: Size }) {
  const { width, height, em } = size;
  const { cells } = frame;
  const { first, last, span, moments } = frame.paths;
  const track = trackOf(cells, { first: 1, last: cells }, width);
  const steps = moments().map(({ step }) => step);
  const others = moments().flatMap(({ compared }) => (compared && compared.source !== 'missing' ? compared.step : []));
  const x = (cell: number) => track.x(clamp(cell, 0.5, cells + 0.5));
  const y = (step: number) => MARGIN + ((step - first) / span) * (height - 2 * MARGIN);
  const path = (all: Step[], side: Side, until: number) =>
    all
      .filter(({ number }) => number <= until)
      .map(({ number, strides, after }) => {
        const bounce = number > first ? strides[side]?.bounce : undefined;
        return `${bounce ? `${x(bounce)},${y(number - 0.5)} ` : ''}${x(after[side].cell)},${y(number)}`;
      })
      .join(' ');
  const grid = range(1, frame.cells).map((cell) => `M${x(cell)} 0V${height}`);
  return (
    <>
      <path class="grid" d={grid.join('')} />
      {range(0, Math.floor(span / LABELLED)).map((i) => (
        <text key={i} class="quiet centred haloed" y={y(first + i * LABELLED)} font-size={0.75 * em}>
          {first + i * LABELLED}
        </text>
      ))}
      <path class="now" d={`M0 ${y(at)}H${width}`} />
      {SIDES.map((side) => (
        <g key={side} class={`${COLOURS[side]} path-${side}`}>
          <polyline class="compared" points={path(others, side, at)} />
          <polyline opacity="0.25" points={path(steps, side, last)} />
          <polyline points={path(steps, side, at)} />
        </g>
      ))}
      {steps.map(
        ({ number, fight, fightFirst }) =>
          fight &&
          number > first && (
            <circle
              key={number - first}
              class="clash"
              opacity={number > at ? 0.4 : 1}
              cx={x(fight.cell)}
              cy={y(number - (fightFirst ? 1 : 0))}
              r={0.36 * em}
            />
          ),
      )}
    </>
  );
}

export function Paths(view: DuelView) {
  const { first, last, span } = view.frame.paths;
  const onPoint = (_: number, y: number, { height }: Size) =>
    view.send({ type: 'seek', to: first + Math.round(((y - MARGIN) / (height - 2 * MARGIN)) * span) });
  return (
    <section>
      <h3>{t('paths', { first, last })}</h3>
      <p class="soft small">{t('paths-help')}</p>
      <Drawing class="paths" label={t('paths-picture')} onPoint={onPoint}>
        {(size) => <Chart view={view} size={size} />}
      </Drawing>
    </section>
  );
}
