import { Compare, Readings, RulesFile, SampleMark, SettingField } from '../../features/game/RulesForm.tsx';
import { settingOf } from '../../features/game/rules.ts';
import { Statement } from '../../features/statement/Statement.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { DuelView } from './frame.ts';
import { COLOURS, isAboutMoving, LETTERS, SIDES } from './heroes.ts';

/** Both attack formulas, unless the question is only about moving. */
export function Brief({ rules, question }: DuelView) {
  if (isAboutMoving(question?.ask)) return null;
  return SIDES.map((side) => {
    const hero = LETTERS[side];
    const weight = (of: string) => Number(settingOf(rules, `${hero.toLowerCase()}-${of}`).value) / 10;
    return (
      <p key={side} class={`formula ${COLOURS[side]}`}>
        {t('attack-formula', { hero, force: weight('force'), skill: weight('skill') })}
      </p>
    );
  });
}

export function Rules(view: DuelView) {
  return (
    <>
      <SampleMark {...view} />
      <Statement {...view} />
      <Readings {...view} />
      <Compare {...view} />
      <details>
        <summary>{t('variant')}</summary>
        <SettingField view={view} name="cells" />
        <div class="styles">
          {['x-stride', 'x-force', 'x-skill', 'z-stride', 'z-force', 'z-skill'].map((name) => (
            <SettingField key={name} view={view} name={name} />
          ))}
        </div>
        <p class="soft small">{t('weights-in-tenths')}</p>
        <RulesFile {...view} />
      </details>
    </>
  );
}
