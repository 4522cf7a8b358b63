// The parts of which a game makes its Rules tab.

import { chooseFile } from '../../app/files/read.ts';
import type { InputError } from '../../core/errors.ts';
import { rulesOf } from '../../core/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Check, NumberField, Select } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { View } from './game.ts';
import { describeRules, isSwitch, settingLabel, settingOf, valueLabel } from './rules.ts';

type FormProps = Pick<View, 'rules' | 'send'>;

/** Each field checks its own bounds, so a range error here means that this change conflicts with another setting. */
export function changeSetting({ rules, send }: FormProps, key: string, value: string | number): InputError | undefined {
  const error = send({ type: 'rules', link: `${rules.link},${key}:${value}` });
  if (!error || !('cause' in error) || error.cause.kind !== 'out-of-range') return error;
  const [label, other] = [settingLabel(rules.game, key), settingLabel(rules.game, error.cause.name)];
  return { message: 'settings-conflict', args: { label, value, other, otherValue: error.cause.text } };
}

/** The control that suits a setting. A `bare` one has its label for screen readers only. */
export function SettingField({ view, name, bare }: { view: FormProps; name: string; bare?: boolean }) {
  const { game } = view.rules;
  const setting = settingOf(view.rules, name);
  const { value, min, max, choices } = setting;
  const caption = { label: settingLabel(game, name), bare };
  const set = (next: string | number) => changeSetting(view, name, next);
  if (isSwitch(setting)) return <Check {...caption} value={value === 'on'} onCommit={(on) => set(on ? 'on' : 'off')} />;
  if (!choices.length) return <NumberField {...caption} value={Number(value)} min={min} max={max} onCommit={set} />;
  const options = choices.map((choice): [string, string] => [choice, valueLabel(game, setting, choice)]);
  return <Select {...caption} value={value} options={options} onCommit={set} />;
}

/** The points that can be read another way. Numeric ones are left to the game's other number fields. */
export function Readings(view: FormProps) {
  const { readings } = rulesOf(view.rules.game.id, view.rules.link);
  return (
    <section>
      <h3>{t('readings')}</h3>
      {readings.map(
        ({ id }) => settingOf(view.rules, id).choices.length > 0 && <SettingField key={id} view={view} name={id} />,
      )}
    </section>
  );
}

export function SampleMark({ rules }: FormProps) {
  const holds = rulesOf(rules.game.id, rules.link).sampleHolds;
  return (
    <p role="status" class={`sample-mark ${holds ? 'good' : 'bad'}`}>
      <Icon name={holds ? 'check' : 'close'} /> {t(holds ? 'sample-holds' : 'sample-fails')}
    </p>
  );
}

export function RulesFile({ rules: { game, link }, send }: FormProps) {
  const save = () => send({ type: 'save', name: `${game.id}-rules.txt`, content: rulesOf(game.id, link).file });
  return (
    <div class="row">
      <Button label={t('rules-save')} onClick={save} />
      <Button label={t('rules-open')} onClick={chooseFile} />
      <Button label={t('rules-reset')} disabled={!link} onClick={() => send({ type: 'rules', link: '' })} />
    </div>
  );
}

/** Chooses a second reading to run beside the first, and switches predict mode. */
export function Compare({ rules: { game, link, comparison }, predicting, send }: FormProps & Pick<View, 'predicting'>) {
  const [NONE, OTHER] = ['-', '+'];
  const links = rulesOf(game.id, link).readings.flatMap(({ alternatives }) => alternatives.map(({ rules }) => rules));
  const options = links.map((other): [string, string] => [
    other,
    describeRules(game, link, other).join(t('list-separator')),
  ]);
  const chosen = comparison ? (links.find((other) => other === comparison.rules) ?? OTHER) : NONE;
  if (chosen === OTHER) options.unshift([OTHER, t(comparison?.log === undefined ? 'compare-linked' : 'your-program')]);
  return (
    <section>
      <h3>{t('compare')}</h3>
      <Select
        label={t('compare-with')}
        value={chosen}
        options={[[NONE, t('compare-none')], ...options]}
        onCommit={(rules) => send({ type: 'compare', comparison: rules === NONE ? undefined : { rules } })}
      />
      <Check label={t('predict-first')} value={predicting} onCommit={(on) => send({ type: 'predict', on })} />
    </section>
  );
}
