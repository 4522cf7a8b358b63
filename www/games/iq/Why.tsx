import { Log } from '../../features/game/Log.tsx';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Debt } from './Debt.tsx';
import type { IqView } from './frame.ts';
import { OpponentRules } from './RuleList.tsx';
import { Mix } from './Solver.tsx';
import { isHabit } from './scene.ts';

export function Why(view: IqView) {
  const { frame, at, hidden, send } = view;
  const { opponent, drawnFrom, peeked, over } = frame;
  const [{ turn }] = frame.runs;
  return (
    <>
      <Log {...view} />
      <Debt {...view} />
      {!frame.ring && <OpponentRules {...view} />}
      {turn && drawnFrom && <Mix standoff={drawnFrom} drawn={turn.ming} />}
      {!over && opponent !== 'human' && (
        <div class="row" role="status">
          <span class="small">{t('ming-decided', { turn: at + 1 })}</span>
          {peeked && <b class="code second player">{peeked}</b>}
          {!peeked && !hidden && <Button label={t('peek')} onClick={() => send({ type: 'peek' })} />}
        </div>
      )}
      <p class="soft small">{t(frame.ring ? 'ring-why' : `why-${isHabit(opponent) ? 'habit' : opponent}`)}</p>
    </>
  );
}
