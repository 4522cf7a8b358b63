// How one bot fared, in words.
import { type Placing, weaknessOf } from '../../../core/core.ts';
import { foulInWords, weaknessInWords } from '../../../features/arena/words.ts';
import { type Contest, placingOf } from '../../../features/show/contest.ts';
import { inSequence, signed, t } from '../../../ui/i18n/language.ts';
import { matchesOf } from './draw.ts';

export function rankInWords(contest: Contest, entrant: number): string {
  const { rank, tally } = placingOf(contest, entrant);
  const [name, all] = [contest.entrants[entrant]?.botName ?? '', contest.entrants.length];
  return t('placing-rank', { name, rank, all, points: signed(tally.points) });
}

/** The first foul, and how many there were. Nothing for a bot that never fouled. */
export function foulsInWords({ fouls, firstFoul }: Placing): string | undefined {
  const [, foul] = firstFoul ?? [];
  return (
    foul && inSequence([foulInWords(foul), foul.cause.kind !== 'not-built' && t('placing-fouls', { count: fouls })])
  );
}

export const placingInWords = (contest: Contest, entrant: number): string =>
  inSequence([rankInWords(contest, entrant), foulsInWords(placingOf(contest, entrant))]);

/** What beat it in the heaviest of its defeats that a habit explains. */
export function defeatInWords({ matches, tournament, entrants }: Contest, entrant: number): string | undefined {
  const leadOver = ({ opponent }: { opponent: number }) => tournament.leads[entrant]?.[opponent] ?? 0;
  const defeats = matchesOf(entrant, matches).filter((match) => leadOver(match) < 0);
  for (const defeat of defeats.sort((a, b) => leadOver(a) - leadOver(b))) {
    const weakness = weaknessOf(defeat);
    if (weakness) return weaknessInWords(weakness, entrants[defeat.opponent]?.botName ?? '');
  }
}
