import { useMemo } from 'preact/hooks';
import type { Survivors } from '../../shell/core/core.ts';
import { Compare, useRules } from '../../shell/game/RulesForm.tsx';
import { t } from '../../shell/i18n/language.ts';
import { JobStatus, useResult } from '../../shell/jobs/Job.tsx';
import { clamp, Drawing, range, type Size } from '../../shell/ui/Drawing.tsx';
import { caseText, replaceCase } from './Input.tsx';
import type { Duel, DuelView } from './model.ts';
import { READINGS } from './Rules.tsx';

const OUTCOMES: Survivors[] = ['x', 'z', 'both', 'neither'];

/** Each outcome has a shape of its own, in a unit square. */
const SHAPES: Record<Survivors, string> = {
  x: 'm.1.5a.4.4 0 0 0 .8 0a.4.4 0 0 0-.8 0z',
  z: 'm.12.12h.76v.76h-.76z',
  both: 'm.5.33l.17.17-.17.17-.17-.17z',
  neither: 'm.2.1l.3.3.3-.3.1.1-.3.3.3.3-.1.1-.3-.3-.3.3-.1-.1.3-.3-.3-.3z',
};

function OutcomeMap({ model, rows }: { model: Duel; rows: Survivors[][] }) {
  const { cells } = model;
  const [x, z] = model.case.heroes;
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
    const cell = (offset: number) => String(clamp(Math.ceil((offset - edge) / pitch), 1, cells));
    replaceCase(caseText(model.case, { '0-cell': cell(top), '1-cell': cell(left) }));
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

export function Explore({ model, params }: DuelView) {
  const form = useRules('duel', params);
  // The map does not depend on where the heroes start, so a click on it does not redo it.
  const input = caseText(model.case, { '0-cell': '1', '1-cell': '1' });
  const job = useResult('outcomes', { input, rules: form.sheet.link, cells: model.cells }, [input, form.sheet.link]);
  return (
    <>
      <Compare form={form} params={params} readings={READINGS} />
      <section>
        <h3>{t('map', { steps: model.case.steps })}</h3>
        <p class="soft small">{t('map-help')}</p>
        <JobStatus job={job} />
        {job.result && <OutcomeMap model={model} rows={job.result} />}
      </section>
    </>
  );
}
