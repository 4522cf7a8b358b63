import { arenaInfo, arenaStandoff } from '../../core/core.ts';
import type { HandProps } from '../../features/game/game.ts';
import { settingOf } from '../../features/game/rules.ts';
import { useShortcuts } from '../../ui/keys.ts';
import { GestureKinds } from './Controls.tsx';
import { gestureKeys } from './keys.ts';
import { GESTURES } from './scene.ts';

/** The gestures of a person who has Ming's seat in the arena. */
export function ArenaHand({ bout, isOff, onChoose }: HandProps) {
  const rules = { game: { id: 'iq' }, link: arenaInfo().rules };
  const { ming = 0, hong = 0 } = bout.turns.at(-1)?.after ?? {};
  const affordable = arenaStandoff(ming, hong).mine;
  const offers = GESTURES.map((gesture) => ({
    gesture,
    cost: gesture === 'IQ' ? -1 : Number(settingOf(rules, `${gesture.toLowerCase()}-cost`).value),
    affordable: affordable.includes(gesture),
  }));
  const choose: HandProps['onChoose'] = (gesture) => !isOff && affordable.includes(gesture) && onChoose(gesture);
  useShortcuts([gestureKeys(choose)]);
  return (
    <div class="gestures hand second">
      <GestureKinds {...{ rules, offers, isOff }} onChoose={choose} />
    </div>
  );
}
