// Who is given a certificate, and for what.
import { type Round, roundOf } from './bracket.ts';
import { type Contest, entrantAt, placingOf } from './contest.ts';

export interface Award {
  entrant: number;
  /** A round is the one in which the entrant went out. */
  place: 'champion' | Round | 'table';
  rank: number;
}

/** One for each student in the knockout or first in the table, the champion's first. */
export function awardsOf(contest: Contest): Award[] {
  const { tournament } = contest;
  const { table, rounds, champion } = tournament;
  const places = new Map<number, Award['place']>();
  if (champion === undefined) return [];
  places.set(champion, 'champion');
  for (const match of [...rounds].reverse().flat()) {
    for (const loser of match.entrants.filter((one) => one !== match.winner))
      places.set(loser, roundOf(tournament, match));
  }
  for (const { entrant, rank } of table) if (rank === 1 && !places.has(entrant)) places.set(entrant, 'table');
  return [...places]
    .filter(([entrant]) => !entrantAt(contest, entrant).house)
    .map(([entrant, place]) => ({ entrant, place, rank: placingOf(contest, entrant).rank }));
}
