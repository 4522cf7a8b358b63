import { settingOf } from '../../shell/game/rules.ts';
import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import type { IqView } from './frame.ts';
import { Mix } from './Solver.tsx';
import { condition, ruleOrder } from './words.ts';

/** Ming's rules in his order. Given the turn that he played, those that he passed over are marked. */
function RuleList({ rules, turn }: Pick<IqView, 'rules'> & { turn?: IqView['frame']['turn'] }) {
  const inUse = ruleOrder(rules).filter((rule) => settingOf(rules, `rule${rule}`).value === 'on');
  const taken = turn?.rule ? inUse.indexOf(String(turn.rule)) : inUse.length;
  return (
    <ol class="listing rules">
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

export function Brief({ frame, rules }: IqView) {
  const costs = frame.offers
    .filter(({ gesture }) => gesture !== 'IQ')
    .map(({ gesture, cost }) => `${gesture}\u00a0=\u00a0${cost}`);
  return (
    <>
      {!frame.againstSolver && <RuleList rules={rules} />}
      <p class="soft small">{t('iq-brief', { costs: costs.join(t('list-separator')) })}</p>
    </>
  );
}

export function Why({ frame, rules, at, hidden, place, send }: IqView) {
  const { againstSolver, turn, drawnFrom, peeked } = frame;
  return (
    <>
      <p class="soft small">{t(againstSolver ? 'why-solver' : 'why-ming')}</p>
      {!againstSolver && <RuleList rules={rules} turn={turn} />}
      {turn && drawnFrom && <Mix standoff={drawnFrom} drawn={turn.ming} />}
      {turn?.overspent.map(
        (over, side) =>
          over && (
            <p key={side} class="notes small">
              {t('why-overspent', { player: t(side === 0 ? 'ming' : 'hong') })}
            </p>
          ),
      )}
      {place === 'play' && !frame.over && (
        <div class="row" role="status">
          <span class="small">{t('ming-committed', { turn: at + 1 })}</span>
          {peeked && <b class="code second player">{peeked}</b>}
          {!peeked && !hidden && <Button label={t('peek')} onClick={() => send({ type: 'peek' })} />}
        </div>
      )}
    </>
  );
}
