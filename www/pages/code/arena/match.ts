// A match of the student's bot. It always has the seat in which the student plays the game's levels.
import {
  arenaInfo,
  type Bout,
  boutsOf,
  type Foul,
  type HousePlayer,
  type MatchRecord,
  type Tally,
  tallyOf,
  type Weakness,
  weaknessOf,
} from '../../../core/core.ts';

export const OPPONENT_SEAT = 0;
export const BOT_SEAT = 1;

export interface BotMatch {
  record: MatchRecord;
  bouts: Bout[];
  /** The seed of the bot's own chance, which stepping needs again. */
  seed: number;
  /** Nothing where the student is the opponent. */
  house?: HousePlayer;
}

export interface LadderMatch extends BotMatch {
  house: HousePlayer;
  tally: Tally;
  weakness: Weakness | undefined;
}

/** A place in a match: an index among its games, and a turn from 1 if one is being pointed at. */
export interface Moment {
  game: number;
  turn?: number | undefined;
}

/** What follows from the record is worked out once, since the page is drawn again at each key. */
export function ladderMatch(house: HousePlayer, seed: number, record: MatchRecord): LadderMatch {
  const played = { record, seat: BOT_SEAT };
  return { house, seed, record, bouts: boutsOf(record), tally: tallyOf(played), weakness: weaknessOf(played) };
}

/** Whether an opponent goes by fixed rules, as all do but best play at the ladder's top. */
export const isFixed = (house: HousePlayer): boolean => house !== arenaInfo().ladder.at(-1);

export const foulsOf = ({ record }: BotMatch): Foul[] => record.fouls.filter(({ seat }) => seat === BOT_SEAT);

/** The bot's, over the match's first so many games. */
export const tallyAfter = ({ record }: BotMatch, games: number): Tally =>
  tallyOf({ record: { ...record, games: record.games.slice(0, games) }, seat: BOT_SEAT });

/** How each game went for the bot. */
export const outcomesOf = ({ bouts }: BotMatch): ('won' | 'drawn' | 'lost' | 'fouled')[] =>
  bouts.map(({ winner, fouls }) => {
    if (winner === undefined) return 'drawn';
    return winner === BOT_SEAT ? 'won' : fouls.length ? 'fouled' : 'lost';
  });

/** What there is most to learn from: the first foul, or else a draw if those are the trouble, or else what beat the bot. */
export function tellingMoment(match: LadderMatch): Moment {
  const firstDraw = match.tally.drawn > match.tally.lost ? { game: outcomesOf(match).indexOf('drawn') } : undefined;
  const { game, turn }: Moment = foulsOf(match)[0] ?? firstDraw ?? match.weakness ?? { game: 0 };
  return { game, turn };
}

/** How many opponents the bot is ahead of, before the first that it is not. */
export function rungsClimbed(ladder: LadderMatch[]): number {
  const unbeaten = ladder.findIndex(({ tally }) => tally.points <= 0);
  return unbeaten < 0 ? ladder.length : unbeaten;
}
