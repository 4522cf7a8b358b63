// Who the page can send into a ring.
import type { Diagnostic, MatchRecord, Occupant } from '../../core/core.ts';
import type { CompiledSource } from '../sandbox/build.ts';

/** A built bot, as plain data. One that cannot start has the cause, and loses every game by it. */
export type Bot =
  ({ kind: 'compiled' } & CompiledSource) | { kind: 'python'; text: string } | { kind: 'not-built'; error: Diagnostic };

/** `seed` is from the core's `seatSeed`. */
export type Player = { type: 'bot'; bot: Bot; seed: number } | Exclude<Occupant, { type: 'bot' }>;

/** A sandboxed worker in which the core referees one match at a time. */
export interface Ring {
  /**
   * The same players give the same record, in any ring and after any other match. A person's match is played again
   * from its start with each gesture that they add. Matches wait their turn, and reject once the ring is closed.
   */
  play(first: Player, second: Player): Promise<MatchRecord>;
}
