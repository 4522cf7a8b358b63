import { iqPresets } from '../../shell/core/core.ts';
import { Knob, RulesFile, SampleMark, Statement, useRules } from '../../shell/game/RulesForm.tsx';
import { applyRules } from '../../shell/game/rules.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { GESTURES, type IqView } from './model.ts';

export function Rules({ params }: IqView) {
  const form = useRules('iq', params);
  return (
    <>
      <SampleMark form={form} />
      <Statement
        text="iq-statement"
        points={[
          ['stated', 'iq-point-costs'],
          ['stated', 'iq-point-kills'],
          ['stated', 'iq-point-allowed'],
          ['forced', 'iq-point-higher'],
          ['forced', 'iq-point-defences'],
          ['forced', 'iq-point-order'],
          ['assumed', 'iq-point-paid'],
          ['assumed', 'iq-point-cover'],
          ['assumed', 'iq-point-cancel'],
          ['assumed', 'iq-point-debt'],
          ['assumed', 'iq-point-fear'],
          ['assumed', 'iq-point-end'],
        ]}
      />
      <section>
        <h3>{t('readings')}</h3>
        {['defence-cost', 'cover', 'overspend', 'play-on', 'exactly'].map((name) => (
          <Knob key={name} form={form} name={name} />
        ))}
      </section>
      <section>
        <h3>{t('gestures-and-costs')}</h3>
        <div class="row">
          {iqPresets().map(({ name, rules }) => (
            <Button
              key={name}
              class="chip"
              label={lookUp(`preset-${name}`)}
              pressed={rules === form.sheet.link}
              onClick={() => applyRules(rules)}
            />
          ))}
        </div>
        <div class="costs">
          {GESTURES.slice(1).map((gesture) => (
            <div key={gesture} class="row">
              <Knob bare form={form} name={gesture.toLowerCase()} />
              <span class="code" aria-hidden="true">
                {gesture}
              </span>
              <Knob bare form={form} name={`${gesture.toLowerCase()}-cost`} />
            </div>
          ))}
        </div>
      </section>
      <RulesFile form={form} />
    </>
  );
}
