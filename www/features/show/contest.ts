// A tournament that has been played, as the show and the certificates take it.
import { type MatchRecord, type Placing, type PlayedMatch, type Tournament, tallyOf } from '../../core/core.ts';
import type { Fighter, Game } from '../game/game.ts';

/** `name` is what the room may see: the bot's, or its student's if the teacher shows those. */
export interface Entrant extends Fighter {
  /** The `data-student` of its standing. */
  id: string;
  botName: string;
  /** The student's name, or else their number. It is for a certificate, and one of our players has none. */
  student: string | undefined;
}

export interface Contest {
  /** The assignment's title, and the class's name if it has one. */
  title: string;
  className: string | undefined;
  game: Game;
  entrants: Entrant[];
  matches: PlayedMatch[];
  tournament: Tournament;
  /** The champion, in seat 0, against a challenger who has studied its games. Nothing until that has been played. */
  challenge: MatchRecord | undefined;
}

export const entrantAt = ({ entrants }: Contest, index: number) => entrants[index] as Entrant;

export const placingOf = ({ tournament }: Contest, entrant: number) =>
  tournament.table.find((row) => row.entrant === entrant) as Placing;

export const fightersOf = (contest: Contest, [first, second]: [number, number]): [Entrant, Entrant] => [
  entrantAt(contest, first),
  entrantAt(contest, second),
];

export const leadOf = ({ leads }: Tournament, one: number, other: number): number => leads[one]?.[other] ?? 0;

/** The index of two entrants' match, and what it came to for the first of them. */
export function meetingOf({ matches }: Contest, one: number, other: number) {
  const played = matches.findIndex(
    ({ entrants }) => one !== other && entrants.includes(one) && entrants.includes(other),
  );
  const match = matches[played];
  return match && { played, tally: tallyOf({ record: match.record, seat: match.entrants.indexOf(one) }) };
}
