import type { Game } from '../../shell/game/game.ts';
import { Log } from '../../shell/game/Log.tsx';
import { t } from '../../shell/i18n/language.ts';
import { condition, type Iq, type IqView } from './model.ts';

export const log: Game<Iq>['log'] = {
  headings: ['log-turn', 'ming', 'log-ming-energy', 'log-because', 'hong', 'log-hong-energy', 'log-result'],
  row(model, number) {
    const turn = model.core.turn(number, false);
    if (!turn) return [String(number), '', '', '', '', '', ''];
    const { ming, hong, rule, clash, overspent, after } = turn;
    const energy = (left: number, over: boolean) => (over ? t('overspent', { energy: left }) : String(left));
    const because = model.opponent === 'solver' ? t('because-mix') : rule ? condition(model, rule) : t('because-none');
    return [
      String(number),
      ming,
      energy(after.ming, overspent[0]),
      because,
      hong,
      energy(after.hong, overspent[1]),
      t(`result-${clash}`),
    ];
  },
};

export function Turns(view: IqView) {
  return <Log name="iq" log={log} view={view} />;
}
