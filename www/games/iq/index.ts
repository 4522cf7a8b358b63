import type { IqAsk } from '../../shell/core/core.ts';
import type { Game } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import { Explore } from './Explore.tsx';
import { Input } from './Input.tsx';
import { log, Turns } from './Log.tsx';
import { GESTURES, type Iq, type IqView, inputOf, newGame, open, play } from './model.ts';
import { Rules } from './Rules.tsx';
import { Stage } from './Stage.tsx';
import { Brief, Why } from './Why.tsx';

function sentence({ model, at }: IqView): string {
  const turn = model.core.turn(at, false);
  if (!turn) return t(at === 0 ? 'iq-start' : 'iq-over');
  const what = t(`iq-${turn.clash}`, { turn: at, ming: turn.ming, hong: turn.hong });
  return at === model.kill ? t(model.ending === 'MING' ? 'iq-ming-wins' : 'iq-hong-wins', { what }) : what;
}

export const iq: Game<Iq> = {
  id: 'iq',
  examples: [
    { name: 'example-sample', params: {} },
    { name: 'example-debt', params: { in: 'IQIQATTACK2IQDEFEND1IQDEFEND1IQIQ' } },
    { name: 'example-grenade', params: { in: 'IQIQIQATTACK3' } },
    { name: 'example-cancel', params: { in: 'IQATTACK1IQIQATTACK2IQIQATTACK3IQ' } },
    { name: 'example-readings', params: { in: 'IQIQATTACK1ATTACK1', vs: 'cover:own-level' } },
  ],
  asks: ['ming', 'winner', 'fewest', 'opening', 'sound'] satisfies IqAsk[],
  fromInput: [],
  log,
  open,
  input: (_, params) => inputOf(params),
  pace: () => 1100,
  position: ({ model, at, concealed }) =>
    concealed ? t('position-turn-open', { at }) : t('position-turn', { at, length: model.length }),
  sentence,
  shortcuts: (view) => [
    {
      keys: GESTURES.map((_, i) => String(i + 1)),
      label: 'key-gesture',
      run: (key) => play(view, GESTURES[Number(key) - 1]),
    },
    { keys: ['G'], label: 'new-game', run: () => newGame(view.model.opponent) },
  ],
  nextAsk: () => 'ming',
  refit: ({ core }, rules) => core.refit(rules),
  Stage,
  Lower: Turns,
  Brief,
  Why,
  Input,
  Rules,
  Explore,
};
