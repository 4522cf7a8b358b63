import { useMemo } from 'preact/hooks';
import type { Step } from '../../shell/core/core.ts';
import { t } from '../../shell/i18n/language.ts';
import { seek } from '../../shell/playback/playback.ts';
import { Drawing, range, type Size } from '../../shell/ui/Drawing.tsx';
import { cellX } from './Lane.tsx';
import { COLOURS, type DuelView, SIDES, type Side } from './model.ts';

/** A longer duel is drawn a page of this many steps at a time. */
const PAGE = 48;
const MARGIN = 7;

export function Paths({ model, at, concealed, still }: DuelView) {
  const first = Math.max(0, Math.ceil(at / PAGE) - 1) * PAGE;
  const last = Math.min(first + PAGE, model.length);
  const [steps, ghosts] = useMemo(() => {
    const numbers = range(first, last);
    return [
      numbers.map((number) => model.core.step(number)),
      numbers.flatMap((number) => model.core.ghostStep(number) ?? []),
    ];
  }, [model, first]);
  const span = Math.max(1, Math.min(model.length, PAGE));
  const onPoint = (_: number, y: number, { height }: Size) =>
    seek(first + Math.round(((y - MARGIN) / (height - 2 * MARGIN)) * span));

  return (
    <>
      <p class="soft small">{t(still ? 'paths-still' : 'paths', { first, last })}</p>
      <Drawing class="paths" label={t('paths-picture')} onPoint={still ? undefined : onPoint}>
        {({ width, height, em }) => {
          const x = (cell: number) => cellX({ cells: model.cells, width, em }, cell);
          const y = (step: number) => MARGIN + ((step - first) / span) * (height - 2 * MARGIN);
          const path = (all: Step[], side: Side, until: number) =>
            all
              .filter(({ number }) => number <= until)
              .map(({ number, strides, after }) => {
                const bounce = number > first ? strides[side]?.bounce : undefined;
                return `${bounce ? `${x(bounce)},${y(number - 0.5)} ` : ''}${x(after[side].cell)},${y(number)}`;
              })
              .join(' ');
          const until = concealed ? at : last;
          return (
            <>
              <path
                class="grid"
                d={range(1, model.cells)
                  .map((cell) => `M${x(cell)} 0V${height}`)
                  .join('')}
              />
              <path class="now" d={`M0 ${y(at)}H${width}`} />
              {SIDES.map((side) => (
                <g key={side} class={`${COLOURS[side]} path-${side}`}>
                  <polyline class="phantom" points={path(ghosts, side, at)} />
                  <polyline opacity="0.25" points={path(steps, side, until)} />
                  <polyline points={path(steps, side, at)} />
                </g>
              ))}
              {steps.map(
                ({ number, fight, fightFirst }) =>
                  fight &&
                  number > first &&
                  number <= until && (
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
        }}
      </Drawing>
    </>
  );
}
