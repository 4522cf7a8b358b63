import { arenaStandoff } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';

/** Energies that come up in most games. */
const STANDOFFS = [
  [1, 1],
  [2, 1],
  [2, 2],
] as const;

/** The closing slide: how often best play shows each gesture. */
export function Mix() {
  return (
    <>
      <h2>{t('mix-heading')}</h2>
      <p class="verdict-line">{t('mix-why')}</p>
      <dl class="best-mixes">
        {STANDOFFS.map(([mine, theirs]) => {
          const { mine: gestures, myMix } = arenaStandoff(mine, theirs);
          const shares = gestures.map((gesture, i) => ({ gesture, percent: Math.round(100 * (myMix[i] ?? 0)) }));
          return (
            <div key={`${mine} ${theirs}`}>
              <dt>{t('mix-energies', { mine, theirs })}</dt>
              <dd>
                {shares
                  .filter(({ percent }) => percent > 0)
                  .map(({ gesture, percent }) => (
                    <span key={gesture} data-gesture={gesture} style={{ flexGrow: percent }}>
                      {gesture} <b>{percent}%</b>
                    </span>
                  ))}
              </dd>
            </div>
          );
        })}
      </dl>
      <p class="aside-line">{t('mix-moral')}</p>
    </>
  );
}
