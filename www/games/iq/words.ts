// Ming's rules, the gestures and the game's settings, in words.

import type { Clash, IqHabit, Offer } from '../../core/core.ts';
import { type GameRules, settingOf } from '../../features/game/rules.ts';
import { type Label, lookUp, signed, t } from '../../ui/i18n/language.ts';
import type { IqFrame } from './frame.ts';
import { isHabit, type Opponent } from './scene.ts';

/** The last rule has no condition to set. */
export const OTHERWISE = '6';

/** The numbers of Ming's rules, as he tries them. */
export function ruleOrder(rules: GameRules): string[] {
  return [...settingOf(rules, 'order').value];
}

/** When one of Ming's rules fits. */
export function ruleWording(rules: GameRules, rule: string): string {
  const exact = rule === '5' && settingOf(rules, 'exactly').value === 'on';
  const at = rule === OTHERWISE ? '' : settingOf(rules, `rule${rule}-at`).value;
  return lookUp(exact ? 'when-5-exactly' : `when-${rule}`, { at });
}

/** A rule's wording, with its number in front. */
export function condition(rules: GameRules, rule: string): string {
  return `${rule}. ${ruleWording(rules, rule)}`;
}

/** A second person plays Ming, and looks like him. */
export const lookOf = (opponent: Opponent) => (opponent === 'human' ? 'ming' : opponent);

export function opponentName(opponent: Opponent): string {
  return isHabit(opponent) ? t(`opponent-${opponent}`) : t(opponent === 'solver' ? 'opponent-best' : 'ming');
}

export const CRIES: Record<Clash, Label | undefined> = {
  calm: undefined,
  cancel: 'cry-cancel',
  'ming-blocks': 'cry-block',
  'hong-blocks': 'cry-block',
  'ming-kills': 'cry-hit',
  'hong-kills': 'cry-hit',
};

export const habitRules = (habit: IqHabit): string[] => t(`habit-${habit}-rules`).split('\n');

/** The rule that he went by in a turn. Rules count from 1. */
export const habitRule = (habit: IqHabit, rule: number | undefined): string => habitRules(habit)[(rule ?? 0) - 1] ?? '';

export function energyChange(cost: number): string {
  return signed(-cost).replace('-', '−');
}

/** The gestures of each kind that these rules have, and what that kind does. */
export function kinds(rules: GameRules, offers: Offer[]) {
  const cover = settingOf(rules, 'cover').value;
  const effects = { IQ: t('kind-iq'), ATTACK: lookUp(`kind-attack-${cover}`), DEFEND: lookUp(`kind-defend-${cover}`) };
  return (['IQ', 'ATTACK', 'DEFEND'] as const).flatMap((kind) => {
    const members = offers.filter(({ gesture }) => gesture.startsWith(kind));
    const names = kind + members.map(({ gesture }) => gesture.slice(kind.length)).join('/');
    const costs = members.map(({ cost }) => energyChange(cost)).join('/');
    return members.length ? [{ kind, members, names, costs: t('kind-costs', { costs }), effect: effects[kind] }] : [];
  });
}

/** What the stage asks of whoever is in front of it. */
export function prompt({ isLive, winner, isRewound, opponent, waiting }: IqFrame): string {
  if (!isLive) return t('prompt-watch');
  if (winner) return t(winner === 'hong' || opponent === 'human' ? 'prompt-won' : 'prompt-over');
  if (opponent === 'human') return t(`prompt-${waiting}`);
  return t(isRewound ? 'prompt-again' : 'prompt-you');
}

/** `attack2-cost` and `rule4-at` share their wording with their siblings. */
export function settingLabel(key: string): string | undefined {
  const [, gesture, cost] = /^((?:attack|defend)\d)(-cost)?$/.exec(key) ?? [];
  const [, rule, part = ''] = /^rule(\d)(-\w+)?$/.exec(key) ?? [];
  if (gesture) return t(cost ? 'setting-cost' : 'setting-allowed', { gesture: gesture.toUpperCase() });
  return rule && lookUp(`setting-rule${part}`, { rule });
}

export function offLabel(key: string): string | undefined {
  if (/^(attack|defend)\d$/.test(key)) return t('without-gesture', { gesture: key.toUpperCase() });
  const [, rule] = /^rule(\d)$/.exec(key) ?? [];
  return rule && t('without-rule', { rule });
}

/** A gesture is its own name, and the order is a list. */
export function valueLabel(key: string, value: string): string | undefined {
  if (key === 'order') return [...value].join(t('list-separator'));
  return key.endsWith('-do') ? value : undefined;
}

export function choiceLabel(choice: string): string | undefined {
  if (choice === '0') return t('choice-never');
  return ['MING', 'HONG', 'UNDECIDED'].includes(choice) ? lookUp(`choice-${choice.toLowerCase()}`) : undefined;
}
