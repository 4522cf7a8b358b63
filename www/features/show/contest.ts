// A tournament that has been played, as the show and the certificates take it.
import type { MatchRecord, PlayedMatch, Tournament } from '../../core/core.ts';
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
