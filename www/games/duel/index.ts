import type { DuelAsk } from '../../shell/core/core.ts';
import type { Game } from '../../shell/game/game.ts';
import { say, t } from '../../shell/i18n/language.ts';
import { Explore } from './Explore.tsx';
import { Input } from './Input.tsx';
import { log } from './log.ts';
import { type Duel, inputOf, open } from './model.ts';
import { Paths } from './Paths.tsx';
import { Brief, Rules } from './Rules.tsx';
import { Stage } from './Stage.tsx';
import { Why } from './Why.tsx';

export const duel: Game<Duel> = {
  id: 'duel',
  examples: [
    { name: 'example-sample', params: {} },
    { name: 'example-bounce', params: { in: '4\nX 1 50 50 50\nZ 14 50 50 50\n' } },
    { name: 'example-crossing', params: { in: '2\nX 17 100 100 100\nZ 19 100 100 100\n' } },
    { name: 'example-both-fall', params: { in: '3\nX 3 100 100 100\nZ 3 100 100 100\n' } },
    { name: 'example-zero', params: { in: '3\nX 3 0 0 10\nZ 3 10 10 90\n' } },
    { name: 'example-long', params: { in: '999\nX 2 3 4 100\nZ 13 5 2 100\n' } },
  ],
  asks: ['x-cell', 'z-cell', 'x-life', 'z-life', 'fight', 'survivors'] satisfies DuelAsk[],
  fromInput: ['case'],
  log,
  open,
  input: (_, params) => inputOf(params),
  pace({ core }, at) {
    const { fight, gist } = core.step(at);
    if (fight || core.ghostStep(at)?.fight) return 1900;
    return gist.kind === 'bounce' ? 900 : 450;
  },
  position: ({ model, at }) => t('position-step', { at, length: model.length }),
  sentence: ({ model, at }) => say('duel', model.core.step(at).gist),
  nextAsk: ({ core }, at) => core.nextAsk(at),
  refit: ({ core }, rules) => core.refit(rules),
  Stage,
  Lower: Paths,
  Brief,
  Why,
  Input,
  Rules,
  Explore,
};
