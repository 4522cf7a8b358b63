// The parts of a Rules tab that the duel and the IQ game share.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { type RulesSheet, rulesSheet, type Setting, type Subject } from '../core/core.ts';
import { attempt, type Problem } from '../core/errors.ts';
import { save } from '../files/files.ts';
import { chooseFile } from '../frame/FileOpener.tsx';
import { type Label, t } from '../i18n/language.ts';
import { change } from '../session/session.ts';
import { Alert, Button, Check, Icon, NumberBox, Select } from '../ui/controls.tsx';
import type { Params } from '../url/link.ts';
import { applyRules, choiceLabel, describeSetting, isSwitch, settingLabel } from './rules.ts';

export interface RulesForm {
  subject: Subject;
  sheet: RulesSheet;
  problem: Problem | undefined;
  get(key: string): Setting;
  /** Takes `key:value` entries, separated by commas. */
  set(entries: string): void;
}

export function useRules(subject: Subject, params: Params): RulesForm {
  const sheet = useMemo(() => rulesSheet(subject, params.rules ?? ''), [subject, params.rules]);
  const problem = useSignal<Problem | undefined>(undefined);
  return {
    subject,
    sheet,
    problem: problem.value,
    get: (key) => sheet.settings.find((setting) => setting.key === key) as Setting,
    set(entries) {
      const next = attempt(() => rulesSheet(subject, `${sheet.link},${entries}`).link);
      problem.value = next.problem ?? applyRules(next.value);
    },
  };
}

/** The control that suits a setting. A `bare` one has its label for screen readers only. */
export function Knob({ form, name, bare }: { form: RulesForm; name: string; bare?: boolean }) {
  const setting = form.get(name);
  const common = { label: settingLabel(name), bare };
  const set = (value: string) => form.set(`${name}:${value}`);
  if (isSwitch(setting))
    return <Check {...common} checked={setting.value === 'on'} onChange={(on) => set(on ? 'on' : 'off')} />;
  if (!setting.choices.length)
    return <NumberBox {...common} value={setting.value} min={setting.min} max={setting.max} onChange={set} />;
  const options = setting.choices.map((value): [string, string] => [value, choiceLabel(setting, value)]);
  return <Select {...common} value={setting.value} options={options} onChange={set} />;
}

export function SampleMark({ form }: { form: RulesForm }) {
  const holds = form.sheet.sampleHolds;
  return (
    <div class="sample-mark">
      <p role="status" class={holds ? 'good' : 'bad'}>
        <Icon name={holds ? 'check' : 'close'} /> {t(holds ? 'sample-holds' : 'sample-fails')}
      </p>
      <Alert problem={form.problem} />
    </div>
  );
}

export function RulesFile({ form }: { form: RulesForm }) {
  return (
    <div class="row">
      <Button label={t('rules-save')} onClick={() => save(`${form.subject}-rules.txt`, form.sheet.file)} />
      <Button label={t('rules-open')} onClick={chooseFile} />
      <Button label={t('rules-reset')} disabled={!form.sheet.link} onClick={() => applyRules('')} />
    </div>
  );
}

/** Chooses a second reading to run beside the first. `readings` are settings, or whole entries. */
export function Compare({ form, params, readings }: { form: RulesForm; params: Params; readings: string[] }) {
  const options = readings.flatMap((reading) => {
    const [key = '', only] = reading.split(':');
    const setting = form.get(key);
    const values = (only ? [only] : setting.choices).filter((value) => value !== setting.value);
    return values.map((value): [string, string] => [
      `${form.sheet.link},${key}:${value}`.replace(/^,/, ''),
      describeSetting(setting, value),
    ]);
  });
  const foreign = params.vs !== undefined && !options.some(([link]) => link === params.vs);
  const NONE = '-';
  return (
    <section>
      <h3>{t('compare')}</h3>
      <Select
        label={t('compare-with')}
        value={params.vs ?? NONE}
        options={[
          [NONE, t('compare-none')],
          ...(foreign ? [[params.vs, t('compare-linked')] as [string, string]] : []),
          ...options,
        ]}
        onChange={(vs) => change({ vs: vs === NONE ? undefined : vs })}
      />
      <Check
        label={t('predict-first')}
        checked={params.predict !== undefined}
        onChange={(on) => change({ predict: on ? '1' : undefined })}
      />
    </section>
  );
}

export type Standing = 'stated' | 'forced' | 'assumed';

/** The problem in our words, with how each point stands. */
export function Statement({
  text,
  points,
  children,
}: {
  text: Label;
  points: [Standing, Label][];
  children?: ComponentChildren;
}) {
  return (
    <details class="statement" open>
      <summary>{t('the-problem')}</summary>
      <p>{t(text)}</p>
      {children}
      <ul>
        {points.map(([standing, point]) => (
          <li key={point}>
            <span class={`standing ${standing}`}>{t(`standing-${standing}`)}</span> {t(point)}
          </li>
        ))}
      </ul>
      <p class="soft small">{t('standings')}</p>
    </details>
  );
}
