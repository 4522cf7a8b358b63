import type { Turn } from '../../core/core.ts';
import { type GameRules, settingOf } from '../../features/game/rules.ts';
import { Icon } from '../../ui/Icon.tsx';
import { condition, ruleOrder } from './words.ts';

/** Ming's rules in his order. Given the turn that he played, those that he passed over are marked. */
export function RuleList({ rules, turn }: { rules: GameRules; turn: Turn | undefined }) {
  const inUse = ruleOrder(rules).filter((rule) => settingOf(rules, `rule${rule}`).value === 'on');
  const taken = turn?.rule ? inUse.indexOf(String(turn.rule)) : inUse.length;
  return (
    <ol class="listing ming-rules">
      {inUse.map((rule, i) => (
        <li key={rule} aria-current={i === taken ? 'step' : undefined}>
          <span>{turn && i <= taken && <Icon name={i === taken ? 'check' : 'close'} />}</span>
          <span>{condition(rules, rule)}</span>
          <span class="code">{settingOf(rules, `rule${rule}-do`).value}</span>
        </li>
      ))}
    </ol>
  );
}
