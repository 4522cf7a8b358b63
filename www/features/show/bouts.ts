// A match's games, as the ring takes them.
import { type Bout, boutsOf, type MatchRecord } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import type { Fighter, ShownBout } from '../game/game.ts';
import { type Contest, entrantAt, fightersOf } from './contest.ts';
import { lessonOfChallenge } from './findings.ts';

/** Each game of a match, with the score before it. */
export function shownBouts(record: MatchRecord, fighters: [Fighter, Fighter], heading?: string): ShownBout[] {
  const bouts = boutsOf(record);
  const winsOf = (earlier: Bout[], seat: number) => earlier.filter(({ winner }) => winner === seat).length;
  return bouts.map((bout, game) => ({
    bout,
    fighters,
    title: [heading, t('show-game', { game: game + 1 })].filter(Boolean).join(' · '),
    score: [winsOf(bouts.slice(0, game), 0), winsOf(bouts.slice(0, game), 1)],
  }));
}

export function boutsOfMatch(contest: Contest, played: number, heading?: string): ShownBout[] {
  const match = contest.matches[played];
  return match ? shownBouts(match.record, fightersOf(contest, match.entrants), heading) : [];
}

/** The champion's games against the challenger, and the one that makes the point. */
export function boutsOfChallenge(contest: Contest, champion: number): { bouts: ShownBout[]; game: number } {
  const { challenge } = contest;
  if (!challenge) return { bouts: [], game: 0 };
  const fighters: [Fighter, Fighter] = [entrantAt(contest, champion), { name: t('show-challenger') }];
  return { bouts: shownBouts(challenge, fighters, t('show-challenge')), game: lessonOfChallenge(challenge).game };
}
