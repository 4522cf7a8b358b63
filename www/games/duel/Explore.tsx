import { useMemo } from 'preact/hooks';
import { JobStatus, useResult } from '../../app/jobs/useJob.tsx';
import type { Survivors } from '../../core/core.ts';
import { Hidden } from '../../features/game/Hidden.tsx';
import { Compare } from '../../features/game/RulesForm.tsx';
import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { clamp, range } from '../../ui/numbers.ts';
import type { DuelView } from './frame.ts';
import { outcomes } from './jobs.ts';
import { Paths } from './Paths.tsx';

const OUTCOMES: Survivors[] = ['x', 'z', 'both', 'neither'];

/** Each outcome has a shape of its own, in a unit square. */
const SHAPES: Record<Survivors, string> = {
  x: 'm.1.5a.4.4 0 0 0 .8 0a.4.4 0 0 0-.8 0z',
  z: 'm.12.12h.76v.76h-.76z',
  both: 'm.5.33l.17.17-.17.17-.17-.17z',
  neither: 'm.2.1l.3.3.3-.3.1.1-.3.3.3.3-.1.1-.3-.3-.3.3-.1-.1.3-.3-.3-.3z',
};

function OutcomeMap({ frame, play, rows }: DuelView & { rows: Survivors[][] }) {
  const { cells } = frame;
  const [x, z] = frame.case.heroes;
  const paths = useMemo(
    () =>
      OUTCOMES.map((wanted) =>
        rows
          .flatMap((row, i) => row.map((found, j) => (found === wanted ? `M${j} ${i}${SHAPES[found]}` : '')))
          .join(''),
      ),
    [rows],
  );
  const layout = ({ width, em }: Size) => ({ edge: 1.5 * em, pitch: (width - 1.7 * em) / cells });
  const onPoint = (left: number, top: number, size: Size) => {
    const { edge, pitch } = layout(size);
    const cell = (offset: number) => clamp(Math.ceil((offset - edge) / pitch), 1, cells);
    play({ type: 'start', cells: [cell(top), cell(left)] });
  };
  return (
    <>
      <Drawing class="outcomes" label={t('map-picture')} onPoint={onPoint}>
        {(size) => {
          const { edge, pitch } = layout(size);
          const every = Math.ceil((0.95 * size.em) / pitch);
          return (
            <>
              {range(1, cells).map(
                (cell) =>
                  (cell - 1) % every === 0 && (
                    <g key={cell} font-size={0.7 * size.em}>
                      <text class="second paint middle" x={edge + (cell - 0.5) * pitch} y={edge / 2}>
                        {cell}
                      </text>
                      <text class="first paint middle" x={edge / 2} y={edge + (cell - 0.5) * pitch}>
                        {cell}
                      </text>
                    </g>
                  ),
              )}
              <g transform={`translate(${edge} ${edge}) scale(${pitch})`}>
                {OUTCOMES.map((outcome, i) => (
                  <path key={outcome} class={`outcome-${outcome}`} d={paths[i]} />
                ))}
              </g>
              <rect
                class="here"
                x={edge + (z.cell - 1) * pitch}
                y={edge + (x.cell - 1) * pitch}
                width={pitch}
                height={pitch}
                rx="3"
              />
            </>
          );
        }}
      </Drawing>
      <ul class="legend">
        {OUTCOMES.map((outcome) => (
          <li key={outcome}>
            <svg viewBox="0 0 1 1" aria-hidden="true">
              <path class={`outcome-${outcome}`} d={`M0 0${SHAPES[outcome]}`} />
            </svg>
            {t('labelled', {
              label: t(`choice-${outcome}`),
              value: rows.flat().filter((found) => found === outcome).length,
            })}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Explore(view: DuelView) {
  const { outcomeMap, case: figures } = view.frame;
  // The map does not depend on where the heroes start, so a click on it does not redo it.
  const stats = figures.heroes.flatMap(({ force, skill, life }) => [force, skill, life]);
  const job = useResult(outcomes, outcomeMap, [outcomeMap?.rules, figures.steps, ...stats]);
  return (
    <>
      <Compare {...view} />
      <Paths {...view} />
      <section>
        <h3>{t('map', { steps: figures.steps })}</h3>
        {outcomeMap ? <p class="soft small">{t('map-help')}</p> : <Hidden {...view} />}
        <JobStatus run={job} />
        {job.result && <OutcomeMap {...view} rows={job.result} />}
      </section>
    </>
  );
}
