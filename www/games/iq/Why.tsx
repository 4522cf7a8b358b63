import { useSignal } from '@preact/signals';
import { type RulesForm, useRules } from '../../shell/game/RulesForm.tsx';
import { t } from '../../shell/i18n/language.ts';
import { Button, Icon } from '../../shell/ui/controls.tsx';
import { condition, GESTURES, type Iq, type IqView } from './model.ts';
import { Mix } from './Solver.tsx';

export function ruleOrder(form: RulesForm): string[] {
  return [...form.get('order').value];
}

/** Ming's rules in his order. Given the one that he `took`, those before it are marked as not fitting. */
function RuleList({ model, form, took }: { model: Iq; form: RulesForm; took?: number | undefined }) {
  const rules = ruleOrder(form).filter((rule) => form.get(`rule${rule}`).value === 'on');
  const reached = took === undefined ? -1 : took === 0 ? rules.length : rules.indexOf(String(took));
  return (
    <ol class="listing rules">
      {rules.map((rule, i) => (
        <li key={rule} aria-current={i === reached ? 'step' : undefined}>
          <span>{i <= reached && <Icon name={i === reached ? 'check' : 'close'} />}</span>
          <span>{condition(model, rule)}</span>
          <span class="code">{form.get(`rule${rule}-do`).value}</span>
        </li>
      ))}
    </ol>
  );
}

export function Brief({ model, params }: IqView) {
  const form = useRules('iq', params);
  const costs = model.core.coming(0).offers.filter(({ gesture }) => gesture !== GESTURES[0]);
  return (
    <>
      {model.opponent === 'ming' && <RuleList model={model} form={form} />}
      <p class="soft small">
        {t('iq-brief', {
          costs: costs.map(({ gesture, cost }) => `${gesture}\u00a0=\u00a0${cost}`).join(t('list-separator')),
        })}
      </p>
    </>
  );
}

export function Why(view: IqView) {
  const { model, params, at, concealed, still } = view;
  const form = useRules('iq', params);
  const peeked = useSignal<{ model: object; at: number } | undefined>(undefined);
  const turn = model.core.turn(at, false);
  const coming = model.core.coming(at);
  return (
    <>
      <p class="soft small">{t(model.opponent === 'solver' ? 'why-solver' : 'why-ming')}</p>
      {model.opponent === 'ming' ? (
        <RuleList model={model} form={form} took={turn && (turn.rule ?? 0)} />
      ) : (
        turn && <Mix standoff={model.core.standoff(at - 1)} drawn={turn.ming} />
      )}
      {turn?.overspent.map(
        (over, side) =>
          over && (
            <p key={side} class="notes small">
              {t('why-overspent', { player: t(side === 0 ? 'ming' : 'hong') })}
            </p>
          ),
      )}
      {!still && !coming.over && (
        <div class="row" role="status">
          <span class="small">{t('ming-committed', { turn: at + 1 })}</span>
          {peeked.value?.model === model && peeked.value.at === at ? (
            <b class="code second player">{coming.ming}</b>
          ) : (
            !concealed && <Button label={t('peek')} onClick={() => (peeked.value = { model, at })} />
          )}
        </div>
      )}
    </>
  );
}
