import type { Game } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import type { Duel } from './model.ts';

export const log: Game<Duel>['log'] = {
  headings: ['log-step', 'log-x-cell', 'log-x-life', 'log-z-cell', 'log-z-life', 'log-event'],
  row({ core }, number) {
    const { after, gist } = core.step(number);
    const quiet = gist.kind === 'start' || gist.kind === 'walk' || gist.kind === 'alone' || gist.kind === 'still';
    return [number, ...after.flatMap(({ cell, life }) => [cell, life]), quiet ? '' : t(`event-${gist.kind}`)].map(
      String,
    );
  },
};
