// What the duel's statement needs of the rules in force.
import { type GameRules, settingOf } from '../../features/game/rules.ts';

/** The weights are set in tenths, and stated as decimals. */
export function statementWords(rules: GameRules): Record<string, string> {
  const keys = ['x-force', 'x-skill', 'z-force', 'z-skill'];
  return Object.fromEntries(keys.map((key) => [key, String(Number(settingOf(rules, key).value) / 10)]));
}
