import { changeSetting, SettingField } from '../../features/game/RulesForm.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { IqView } from './frame.ts';
import { condition, OTHERWISE, ruleOrder } from './words.ts';

export function MingEditor(view: IqView) {
  const order = ruleOrder(view.rules);
  const moveUp = (i: number) =>
    changeSetting(view, 'order', [...order.slice(0, i - 1), order[i], order[i - 1], ...order.slice(i + 1)].join(''));
  return (
    <ol class="ming-editor">
      {order.map((rule, i) => (
        <li key={rule}>
          <SettingField bare view={view} name={`rule${rule}`} />
          <span class="small">{condition(view.rules, rule)}</span>
          {rule === OTHERWISE ? <span /> : <SettingField bare view={view} name={`rule${rule}-at`} />}
          <SettingField bare view={view} name={`rule${rule}-do`} />
          <IconButton icon="up" label={t('rule-up', { rule })} disabled={i === 0} onClick={() => moveUp(i)} />
        </li>
      ))}
    </ol>
  );
}
