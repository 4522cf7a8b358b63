// A game's rules as settings: in words, and changed without losing what went with them.
import type { Setting } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { rulesOf } from '../../core/games.ts';
import { hasMessage, lookUp, t } from '../../ui/i18n/language.ts';
import type { Game, GameWords, Position } from './game.ts';
import type { Comparison, Scene } from './scene.ts';

/** Some game's rules, as a link holds them. */
export interface GameRules {
  game: Pick<GameWords, 'id'>;
  link: string;
}

export function settingOf({ game, link }: GameRules, key: string): Setting {
  const setting = rulesOf(game.id, link).settings.find((candidate) => candidate.key === key);
  if (!setting) throw new Error(`${game.id} has no setting "${key}".`);
  return setting;
}

export function isSwitch({ choices }: Setting): boolean {
  return choices.join() === 'off,on';
}

export function settingLabel(game: GameWords, key: string): string {
  return game.settingLabel?.(key) ?? lookUp(`setting-${key}`);
}

export function valueLabel(game: GameWords, setting: Setting, value = setting.value): string {
  if (isSwitch(setting)) return t(value === 'on' ? 'yes' : 'no');
  const { key, choices } = setting;
  return game.valueLabel?.(key, value) ?? (choices.length ? lookUp(`setting-${key}-${value}`) : value);
}

/** The settings in which `other` differs from `rules`. */
function changedSettings(game: GameWords, rules: string, other: string): Setting[] {
  const { settings } = rulesOf(game.id, rules);
  return rulesOf(game.id, other).settings.filter(({ value }, i) => value !== settings[i]?.value);
}

/** How the rules `other` differ from `rules`, in words. */
export function describeRules(game: GameWords, rules: string, other: string): string[] {
  return changedSettings(game, rules, other).map((setting) => {
    const label = settingLabel(game, setting.key);
    if (setting.value === 'on') return label;
    const off = setting.value === 'off' ? game.offLabel?.(setting.key) : undefined;
    return off ?? t('labelled', { label, value: valueLabel(game, setting) });
  });
}

/** What the two runs of a comparison are called. */
export function runNames(game: GameWords, { rules, comparison }: Scene): [string, string] | undefined {
  if (!comparison) return undefined;
  const isProgram = (comparison.log ?? comparison.mistakes) !== undefined;
  const first = t(rules ? 'run-these-rules' : isProgram ? 'right-run' : 'run-right');
  if (comparison.rules === undefined) return [first, t('your-program')];
  const mistakes = comparison.mistakes?.split(',').map((id) => `mistake-${id}`);
  if (mistakes?.every(hasMessage)) {
    const value = mistakes.map((id) => lookUp(id)).join(t('clause-separator'));
    return [first, t('labelled', { label: t('your-program'), value })];
  }
  const changes = describeRules(game, rules, comparison.rules).join(t('clause-separator'));
  return [first, changes && !comparison.rules ? t('run-right') : changes || t('same-rules')];
}

/** Whatever differs from the problem, in words. */
export function differencesOf(game: Game, scene: Scene): string[] {
  return [...(game.differences?.(scene) ?? []), ...describeRules(game, '', scene.rules)];
}

/** Moves a comparison onto new rules, keeping the settings that it changes. It is dropped if no difference is left. */
function carryComparison(game: GameWords, { rules, comparison }: Scene, to: string): Comparison | undefined {
  if (comparison?.rules === undefined) return comparison;
  const changes = changedSettings(game, rules, comparison.rules).map(({ key, value }) => `${key}:${value}`);
  const { value: link } = attempt(() => rulesOf(game.id, [to, ...changes].join()).link);
  return link === undefined || link === to ? undefined : { ...comparison, rules: link };
}

/** The scene under other rules. An input that they would refuse is made to fit. */
export function withRules(
  game: GameWords,
  { scene, model }: Omit<Position, 'at'>,
  link: string,
): { scene: Scene; refitted: boolean } {
  const rules = rulesOf(game.id, link).link;
  const input = model.inputFor?.(rules);
  return {
    scene: { ...scene, rules, input: input ?? scene.input, comparison: carryComparison(game, scene, rules) },
    refitted: input !== undefined,
  };
}
