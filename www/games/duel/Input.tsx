import { NumberField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { DuelView } from './frame.ts';
import { COLOURS, NAMES, SIDES } from './heroes.ts';

const STATS = ['cell', 'force', 'skill', 'life'] as const;

export function Input({ frame, play }: DuelView) {
  const { cases } = frame;
  return (
    <section>
      <h3>{t('duel-form')}</h3>
      <div class="row">
        {cases > 1 && (
          <NumberField
            label={t('case-of', { cases })}
            value={frame.caseNumber}
            min={1}
            max={cases}
            onCommit={(number) => play({ type: 'case', number })}
          />
        )}
        <NumberField
          label={t('stat-steps')}
          value={frame.case.steps}
          min={0}
          max={100_000}
          onCommit={(steps) => play({ type: 'steps', steps })}
        />
      </div>
      {SIDES.map((side) => (
        <fieldset key={side} class="stats">
          <legend class={`${COLOURS[side]} player`}>{t(NAMES[side])}</legend>
          {STATS.map((stat) => (
            <NumberField
              key={stat}
              label={t(`stat-${stat}`)}
              value={frame.case.heroes[side][stat]}
              min={stat === 'cell' || stat === 'life' ? 1 : 0}
              max={stat === 'cell' ? frame.cells : 100}
              onCommit={(value) => play({ type: 'hero', side, stat, value })}
            />
          ))}
        </fieldset>
      ))}
      <p class="soft small">{t('duel-drag')}</p>
    </section>
  );
}
