import { Readings, RulesFile, SampleMark, SettingField } from '../../features/game/RulesForm.tsx';
import { Statement } from '../../features/statement/Statement.tsx';
import { Button } from '../../ui/Button.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import type { IqView } from './frame.ts';
import { GESTURES } from './scene.ts';

export function Rules(view: IqView) {
  return (
    <>
      <SampleMark {...view} />
      <Statement {...view} />
      <Readings {...view} />
      <section>
        <h3>{t('gestures-and-costs')}</h3>
        <div class="row">
          {view.frame.presets().map(({ name, rules }) => (
            <Button
              key={name}
              class="chip"
              label={lookUp(`preset-${name}`)}
              pressed={rules === view.rules.link}
              onClick={() => view.send({ type: 'rules', link: rules })}
            />
          ))}
        </div>
        <div class="costs">
          {GESTURES.slice(1).map((gesture) => (
            <div key={gesture} class="row">
              <SettingField bare view={view} name={gesture.toLowerCase()} />
              <span class="code" aria-hidden="true">
                {gesture}
              </span>
              <SettingField bare view={view} name={`${gesture.toLowerCase()}-cost`} />
            </div>
          ))}
        </div>
      </section>
      <RulesFile {...view} />
    </>
  );
}
