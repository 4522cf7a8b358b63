// The solved game: its values, and one turn's matrix and mixes.
import type { Gesture, Position, Standoff } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import { clamp, range } from '../../ui/numbers.ts';
import type { Analysis } from './frame.ts';

const percent = (chance = 0) => `${Math.round(100 * chance)}%`;
const short = (gesture: Gesture) => gesture.replace(/TTACK|EFEND/, '');

/** Tinted for whoever it favours: Hong if positive. */
function Value({ value = 0, current }: { value: number | undefined; current?: boolean }) {
  const text = Math.abs(value) > 0.9995 || Math.abs(value) < 0.0005 ? String(Math.round(value) + 0) : value.toFixed(3);
  return (
    <td
      aria-current={current ? 'true' : undefined}
      style={{ background: `rgb(var(--${value > 0 ? 'first' : 'second'}-rgb) / ${0.3 * Math.abs(value)})` }}
    >
      {text}
    </td>
  );
}

/** The chances from which the solver drew Ming's gesture. */
export function Mix({ standoff, drawn }: { standoff: Standoff; drawn: Gesture }) {
  return (
    <ol class="listing mix">
      {standoff.theirs.map((gesture, i) => (
        <li key={gesture} aria-current={gesture === drawn ? 'step' : undefined}>
          <span class="code">{gesture}</span>
          <i style={{ width: percent(standoff.theirMix[i]) }} />
          <span>{percent(standoff.theirMix[i])}</span>
        </li>
      ))}
    </ol>
  );
}

function Matrix({ standoff, position: { ming, hong }, at }: { standoff: Standoff; position: Position; at: number }) {
  const { mine, theirs, payoffs, myMix, theirMix, value } = standoff;
  if (mine.length * theirs.length === 1) return <p class="small">{t('matrix-none', { turn: at + 1 })}</p>;
  return (
    <section class="figures" aria-label={t('matrix-label')} tabIndex={0}>
      <table>
        <caption>
          {t('matrix', { turn: at + 1, hong, ming, value: value.toFixed(3).replace('-0.000', '0.000') })}
        </caption>
        <thead>
          <tr>
            <td />
            {theirs.map((gesture, j) => (
              <th key={gesture} scope="col" class="second player" title={gesture}>
                {short(gesture)}
                <br />
                {percent(theirMix[j])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {mine.map((gesture, i) => (
            <tr key={gesture}>
              <th scope="row" class="first player" title={gesture}>
                {short(gesture)} {percent(myMix[i])}
              </th>
              {theirs.map((reply, j) => (
                <Value key={reply} value={payoffs[i]?.[j]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface SolvedProps {
  analysis: Analysis;
  position: Position;
  at: number;
  over: boolean;
}

export function Solved({ analysis, position, at, over }: SolvedProps) {
  const values = analysis.values();
  const { ming, hong } = position;
  const energies = range(0, Math.sqrt(values.length) - 1);
  const counted = (energy: number) => clamp(energy, 0, energies.length - 1);
  return (
    <>
      {!over && <Matrix standoff={analysis.standoff()} position={position} at={at} />}
      <p class="soft small">{t('values')}</p>
      <section class="figures" aria-label={t('values-label')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {energies.map((energy) => (
                <th key={energy} scope="col" class="second player">
                  {energy}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {energies.map((row) => (
              <tr key={row}>
                <th scope="row" class="first player">
                  {row}
                </th>
                {energies.map((column) => (
                  <Value
                    key={column}
                    value={values[row * energies.length + column]}
                    current={row === counted(hong) && column === counted(ming)}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
