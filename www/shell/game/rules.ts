import { rulesSheet, type Setting } from '../core/core.ts';
import { attempt, type Problem } from '../core/errors.ts';
import { lookUp, t } from '../i18n/language.ts';
import { dropDraft } from '../session/inputs.ts';
import { mention } from '../session/notices.ts';
import { change, current } from '../session/session.ts';

/** Gives the scene new rules, as a link holds them. An input that they would refuse is made to fit. */
export function applyRules(rules: string): Problem | undefined {
  const { scene, play } = current.peek();
  const { value: refitted, problem } = attempt(() => play?.game.refit?.(play.model, rules));
  const input = refitted === undefined ? {} : { in: refitted };
  const refused = problem ?? change({ rules: rules || undefined, ...input });
  if (!refused && refitted !== undefined) {
    dropDraft(scene.route);
    mention('input-refitted');
  }
  return refused;
}

export function isSwitch({ choices }: Setting): boolean {
  return choices.join() === 'off,on';
}

/** `attack2-cost` and `rule4-at` share their wording with their siblings. */
export function settingLabel(key: string): string {
  const [, gesture, cost] = /^((?:attack|defend)\d)(-cost)?$/.exec(key) ?? [];
  const [, rule, part = ''] = /^rule(\d)(-\w+)?$/.exec(key) ?? [];
  if (gesture) return t(cost ? 'setting-cost' : 'setting-allowed', { gesture: gesture.toUpperCase() });
  return rule ? lookUp(`setting-rule${part}`, { rule }) : lookUp(`setting-${key}`);
}

export function choiceLabel(setting: Setting, value = setting.value): string {
  if (isSwitch(setting)) return t(value === 'on' ? 'yes' : 'no');
  return setting.choices.length && !setting.key.endsWith('-do') ? lookUp(`setting-${setting.key}-${value}`) : value;
}

export function describeSetting(setting: Setting, value = setting.value): string {
  const label = settingLabel(setting.key);
  return value === 'on' ? label : t('labelled', { label, value: choiceLabel(setting, value) });
}

/** How the rules `other` differ from `rules`, in words. */
export function differences(subject: string, rules: string, other: string): string {
  const [base, changed] = [rules, other].map((link) => rulesSheet(subject, link).settings);
  const differing = changed?.filter(({ value }, i) => value !== base?.[i]?.value) ?? [];
  return differing.map((setting) => describeSetting(setting)).join(t('list-separator')) || t('same-rules');
}
