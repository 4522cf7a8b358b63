// What is worth pointing out in a tournament's results.
import { boutsOf, type MatchRecord, type Tally, type Tournament, tallyOf, weaknessOf } from '../../core/core.ts';
import { leadOf } from './contest.ts';

/** Three entrants of whom each beat the next, and the last the first: those whose narrowest win is the widest. */
export function circleOf(tournament: Tournament): number[] | undefined {
  const order = tournament.table.map(({ entrant }) => entrant);
  const lead = (one: number, other: number) => leadOf(tournament, one, other);
  let [circle, widest]: [number[] | undefined, number] = [undefined, 0];
  for (const a of order) {
    for (const b of order.filter((other) => lead(a, other) > widest)) {
      for (const c of order) {
        const narrowest = Math.min(lead(a, b), lead(b, c), lead(c, a));
        if (narrowest > widest) [circle, widest] = [[a, b, c], narrowest];
      }
    }
  }
  return circle;
}

/** Those who won their match with `entrant`, the widest win first. */
export function conquerorsOf(tournament: Tournament, entrant: number): number[] {
  const lead = (other: number) => leadOf(tournament, other, entrant);
  return tournament.table
    .map((row) => row.entrant)
    .filter((other) => lead(other) > 0)
    .sort((a, b) => lead(b) - lead(a));
}

/** Between equals, luck gives a lead of over two standard deviations in about one match of forty. */
export const isBeyondLuck = ({ won, lost, points }: Tally): boolean => points > 2 * Math.sqrt(won + lost);

/** How the challenger did, the champion's habit if it clearly paid to study it, and the game to show. */
export function lessonOfChallenge(record: MatchRecord) {
  const tally = tallyOf({ record, seat: 1 });
  const isClear = isBeyondLuck(tally);
  const weakness = isClear ? weaknessOf({ record, seat: 0 }) : undefined;
  const typical = boutsOf(record).findIndex(({ winner }) => winner === (tally.points > 0 ? 1 : 0));
  return { tally, isClear, weakness, game: weakness?.game ?? Math.max(0, typical) };
}
