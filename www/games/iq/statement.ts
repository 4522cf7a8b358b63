// What the IQ game's statement needs of the rules in force: the table of gestures, and Ming's rules in his order.
import { type GameRules, settingOf } from '../../features/game/rules.ts';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { GESTURES } from './scene.ts';
import { energyChange, OTHERWISE, ruleOrder } from './words.ts';

export function statementWords(rules: GameRules): Record<string, string> {
  const value = (key: string) => settingOf(rules, key.toLowerCase()).value;
  const isAllowed = (gesture: string) => gesture === 'IQ' || value(gesture) === 'on';
  const isFree = (gesture: string) => gesture.startsWith('DEFEND') && value('defence-cost') === 'never';
  const rows = (['ATTACK', 'DEFEND'] as const).flatMap((kind) => {
    const gestures = GESTURES.filter((gesture) => gesture.startsWith(kind) && isAllowed(gesture));
    const names = gestures.map((gesture) => `\`${gesture}\``).join(' ');
    const costs = gestures.map((gesture) => energyChange(isFree(gesture) ? 0 : Number(value(`${gesture}-cost`))));
    const effect = lookUp(`problem-iq-${kind.toLowerCase()}`, { cover: value('cover') });
    return names ? `| ${names} | ${costs.join(t('list-separator'))} | ${effect}` : [];
  });
  const inUse = ruleOrder(rules).filter((rule) => value(`rule${rule}`) === 'on' && isAllowed(value(`rule${rule}-do`)));
  const steps = inUse.map((rule) => {
    const at = rule === OTHERWISE ? 0 : Number(value(`rule${rule}-at`));
    const words = { at, before: at - 1, gesture: value(`rule${rule}-do`), exactly: value('exactly') };
    return `${rule}. ${lookUp(`problem-iq-rule-${rule}`, words)}`;
  });
  return {
    gestures: [`| \`IQ\` | +1 | ${t('kind-iq')}`, ...rows].join('\n'),
    ming: [...steps, ...(inUse.includes(OTHERWISE) ? [] : [t('problem-iq-no-rule')])].join('\n'),
  };
}
