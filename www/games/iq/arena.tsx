import { arenaInfo } from '../../core/core.ts';
import type { ArenaStage } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { ArenaHand } from './ArenaHand.tsx';
import { FighterFace, FighterFigure } from './Fighter.tsx';
import { printRing, ringOf } from './ringScene.ts';
import { opponentName } from './words.ts';

export const arena: ArenaStage = {
  sceneOf: (shown) => ({
    opponent: 'human',
    rules: arenaInfo().rules,
    ming: shown.bout.turns.map(({ ming }) => ming).join(''),
    in: shown.bout.turns.map(({ hong }) => hong).join(''),
    ...printRing(ringOf(shown)),
  }),
  // Among bots, "the robot" would not say which.
  houseName: (player) => (player === 'solver' ? t('ring-best-play') : opponentName(player)),
  // The pictures' script is not run until one is drawn.
  Hand: (props) => <ArenaHand {...props} />,
  Face: (props) => <FighterFace {...props} />,
  Figure: (props) => <FighterFigure {...props} />,
};
