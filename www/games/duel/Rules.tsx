import { Knob, RulesFile, SampleMark, Statement, useRules } from '../../shell/game/RulesForm.tsx';
import { t } from '../../shell/i18n/language.ts';
import { COLOURS, type DuelView, LETTERS, SIDES } from './model.ts';

export const READINGS = ['wall', 'last-fight', 'blows'];

/** Both attack formulas, under the rules on screen. */
export function Brief({ params }: DuelView) {
  const form = useRules('duel', params);
  const weight = (key: string) => Number(form.get(key.toLowerCase()).value) / 10;
  return (
    <>
      {SIDES.map((side) => (
        <p key={side} class={`formula ${COLOURS[side]}`}>
          {t('attack-formula', {
            hero: LETTERS[side],
            force: weight(`${LETTERS[side]}-force`),
            skill: weight(`${LETTERS[side]}-skill`),
          })}
        </p>
      ))}
    </>
  );
}

export function Rules(view: DuelView) {
  const form = useRules('duel', view.params);
  return (
    <>
      <SampleMark form={form} />
      <Statement
        text="duel-statement"
        points={[
          ['stated', 'duel-point-start'],
          ['stated', 'duel-point-step'],
          ['stated', 'duel-point-blows'],
          ['stated', 'duel-point-death'],
          ['forced', 'duel-point-bounce'],
        ]}
      >
        <Brief {...view} params={{}} />
      </Statement>
      <section>
        <h3>{t('readings')}</h3>
        {READINGS.map((name) => (
          <Knob key={name} form={form} name={name} />
        ))}
      </section>
      <section>
        <h3>{t('variant')}</h3>
        <Knob form={form} name="cells" />
        <div class="knobs">
          {['x-stride', 'x-force', 'x-skill', 'z-stride', 'z-force', 'z-skill'].map((name) => (
            <Knob key={name} form={form} name={name} />
          ))}
        </div>
        <p class="soft small">{t('weights-in-tenths')}</p>
      </section>
      <RulesFile form={form} />
    </>
  );
}
