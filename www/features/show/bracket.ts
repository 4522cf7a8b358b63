// The knockout as a tree, holding only what the room has been told.
import type { KnockoutMatch, Tournament } from '../../core/core.ts';

export interface Slot {
  /** Nothing while the match that fills the slot is to come. */
  entrant: number | undefined;
  /** Nothing while the slot's own match is to come. */
  result: { won: number; goesOn: boolean } | undefined;
  /** The match that fills it. One of the first round, or after a bye, has none. */
  from: Tie | undefined;
}

export interface Tie {
  slots: Slot[];
  isNext: boolean;
}

/** The final and all that leads to it, once the first `decided` matches are known. */
export function bracketOf({ rounds, table }: Tournament, decided: number): Tie | undefined {
  const all = rounds.flat();
  const isDecided = (match: KnockoutMatch) => all.indexOf(match) < decided;
  const feederOf = (match: KnockoutMatch, entrant: number) =>
    all
      .slice(0, all.indexOf(match))
      .filter(({ winner }) => winner === entrant)
      .at(-1);
  // Slots go in the order of the best row that could fill them, which says nothing of who does.
  const bestRow = (match: KnockoutMatch, entrant: number): number => {
    const feeder = feederOf(match, entrant);
    if (feeder) return Math.min(...feeder.entrants.map((one) => bestRow(feeder, one)));
    return table.findIndex((row) => row.entrant === entrant);
  };
  const slotOf = (match: KnockoutMatch, entrant: number): Slot => {
    const feeder = feederOf(match, entrant);
    const won = match.tallies[match.entrants.indexOf(entrant)]?.won ?? 0;
    return {
      entrant: !feeder || isDecided(feeder) ? entrant : undefined,
      result: isDecided(match) ? { won, goesOn: match.winner === entrant } : undefined,
      from: feeder && tieOf(feeder),
    };
  };
  const tieOf = (match: KnockoutMatch): Tie => ({
    slots: [...match.entrants].sort((a, b) => bestRow(match, a) - bestRow(match, b)).map((one) => slotOf(match, one)),
    isNext: match === all[decided],
  });
  const final = all.at(-1);
  return final && tieOf(final);
}

const ROUNDS = ['final', 'semi-final', 'quarter-final'] as const;
export type Round = (typeof ROUNDS)[number];

export const roundOf = ({ rounds }: Tournament, match: KnockoutMatch): Round =>
  ROUNDS[rounds.length - 1 - rounds.findIndex((round) => round.includes(match))] ?? 'quarter-final';
