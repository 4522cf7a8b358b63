import type { Turn } from '../../core/core.ts';
import { type GameRules, settingOf } from '../../features/game/rules.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { IqView } from './frame.ts';
import { isHabit } from './scene.ts';
import { condition, habitRules, ruleOrder } from './words.ts';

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

/** The rules of an opponent who has some. Outside a level, the one that he has just used is lit. */
export function OpponentRules({ frame: { opponent, runs }, rules, level }: IqView) {
  const turn = level ? undefined : runs[0].turn;
  if (opponent === 'ming') return <RuleList rules={rules} turn={turn} />;
  if (!isHabit(opponent)) return null;
  return (
    <ol class="listing habit-rules">
      {habitRules(opponent).map((rule, i) => (
        <li key={rule} aria-current={turn?.rule === i + 1 ? 'step' : undefined}>
          {rule}
        </li>
      ))}
    </ol>
  );
}
