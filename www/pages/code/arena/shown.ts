// One game of the bot's, on the stage and line by line.
import type { Params } from '../../../app/links/params.ts';
import { type Bout, botCalls, botName } from '../../../core/core.ts';
import type { Fighter } from '../../../features/game/game.ts';
import type { StepRequest } from '../../../features/stepping/stepper.ts';
import { t } from '../../../ui/i18n/language.ts';
import { programOf } from '../writing/state.ts';
import { isSameBot } from './gym.ts';
import { BOT_SEAT, type BotMatch, type Moment, tallyAfter } from './match.ts';
import type { BotState } from './state.ts';

/** Whether the program has been edited since its fight. */
export function isStale(state: BotState): boolean {
  const fight = state.gym.latest.value;
  return !!fight && !isSameBot(fight.source, programOf(state));
}

export const boutOf = ({ bouts }: BotMatch, game: number): Bout => bouts[game] as Bout;

export function sceneOf(state: BotState, match: BotMatch, game: number): Params {
  const [{ stage }, { house }, { won, lost }] = [state, match, tallyAfter(match, game)];
  const opponent: Fighter = house ? { name: stage.houseName(house), house } : { name: t('spar-you') };
  const bot = { name: botName(programOf(state).text) ?? t('bot-unnamed') };
  const title = t('bot-game', { number: game + 1 });
  return stage.sceneOf({ bout: boutOf(match, game), fighters: [opponent, bot], title, score: [lost, won] });
}

/** It frees the ring, since the program that is stepped through may take as much memory again. */
export function stepRequest(state: BotState, match: BotMatch, { game, turn }: Moment): StepRequest | undefined {
  const calls = botCalls({ record: match.record, seat: BOT_SEAT }, game);
  state.gym.stop();
  return (
    calls && {
      source: programOf(state),
      params: sceneOf(state, match, game),
      bot: { calls, seed: match.seed },
      step: turn,
    }
  );
}
