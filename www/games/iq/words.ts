// Ming's rules and the game's settings, in words.
import { type GameRules, settingOf } from '../../shell/game/rules.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';

/** The last rule has no condition to set. */
export const OTHERWISE = '6';

/** The numbers of Ming's rules, as he tries them. */
export function ruleOrder(rules: GameRules): string[] {
  return [...settingOf(rules, 'order').value];
}

/** One of Ming's rules, with its number. */
export function condition(rules: GameRules, rule: string): string {
  const exact = rule === '5' && settingOf(rules, 'exactly').value === 'on';
  const at = rule === OTHERWISE ? '' : settingOf(rules, `rule${rule}-at`).value;
  return `${rule}. ${lookUp(exact ? 'when-5-exactly' : `when-${rule}`, { at })}`;
}

/** `attack2-cost` and `rule4-at` share their wording with their siblings. */
export function settingLabel(key: string): string | undefined {
  const [, gesture, cost] = /^((?:attack|defend)\d)(-cost)?$/.exec(key) ?? [];
  const [, rule, part = ''] = /^rule(\d)(-\w+)?$/.exec(key) ?? [];
  if (gesture) return t(cost ? 'setting-cost' : 'setting-allowed', { gesture: gesture.toUpperCase() });
  return rule && lookUp(`setting-rule${part}`, { rule });
}

/** A gesture is its own name, and the order is a list. */
export function valueLabel(key: string, value: string): string | undefined {
  if (key === 'order') return [...value].join(t('list-separator'));
  return key.endsWith('-do') ? value : undefined;
}

export function choiceLabel(choice: string): string | undefined {
  return ['MING', 'HONG', 'UNDECIDED'].includes(choice) ? lookUp(`choice-${choice.toLowerCase()}`) : undefined;
}
