// The IQ game's part of a level: the gestures and the log, or Ming's rules in the level that mends him.
import { freshSeed } from '../../app/links/params.ts';
import type { Levels } from '../../features/game/game.ts';
import { Log } from '../../features/game/Log.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Hand } from './Controls.tsx';
import { Debt } from './Debt.tsx';
import type { IqFrame, IqView } from './frame.ts';
import { MingEditor } from './MingEditor.tsx';
import { OpponentRules } from './RuleList.tsx';
import type { IqMove, IqScene } from './scene.ts';
import { opponentName } from './words.ts';

/** The level in which Ming is mended against the win of the one before. */
const MENDING = 2;

function Prize(view: IqView) {
  const { isLive, opponent } = view.frame;
  if (!isLive || opponent === 'solver') return null;
  return (
    <div>
      <b>{t('level-his-rules', { name: opponentName(opponent) })}</b>
      <OpponentRules {...view} />
    </div>
  );
}

function Aside(view: IqView) {
  if (!view.frame.isLive) return <MingEditor {...view} />;
  return (
    <>
      <Log {...view} />
      <Debt {...view} />
      {view.level?.isBeaten && <Prize {...view} />}
    </>
  );
}

export const levels: Levels<IqScene, IqFrame, IqMove> = {
  opening: (number, winOf) => {
    const line = number === MENDING ? winOf(MENDING - 1)?.in : undefined;
    return line ? { in: line } : {};
  },
  retry: () => ({ seed: String(freshSeed()) }),
  Controls: (view) => (view.frame.isLive ? <Hand {...view} /> : <p>{t('level-mend')}</p>),
  Aside,
  Prize,
};
