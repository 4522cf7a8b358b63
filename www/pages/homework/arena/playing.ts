// Has a draw's matches played when the teacher asks, and the core work out what they come to.
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { type JobRun, useResult } from '../../../app/jobs/useJob.tsx';
import type { Tournament } from '../../../core/core.ts';
import { setting } from '../../../core/storage.ts';
import type { Contest } from '../../../features/show/contest.ts';
import { parseMatch, type RecordText, rank } from '../state/jobs.ts';
import type { HomeworkProps } from '../state/update.ts';
import { challengeOf, type Draw } from './draw.ts';
import { type Breakdown, type Organiser, organiserAt } from './organiser.ts';

export type Outcome = Pick<Contest, 'matches' | 'tournament' | 'challenge'>;

export interface Playing {
  organiser: Organiser;
  ranking: JobRun<Parameters<typeof rank.run>[0], Tournament>;
  /** How many matches had been played when play last stopped. Nothing while the cache is read, or the table worked out. */
  played: number | undefined;
  /** Nothing until all have been played. */
  outcome: Outcome | undefined;
  isRevealed: boolean;
  breakdown: Breakdown | undefined;
}

/** The draws whose results this tab has been asked for. On another day they are covered again, for the projector. */
const revealed = setting('revealed-draws', 'sessionStorage');

const toRank = ({ contenders, fixtures }: Draw, records: ReadonlyMap<string, RecordText>) => ({
  entrants: contenders.length,
  matches: fixtures.map(({ key, entrants }) => ({ entrants, text: records.get(key) as RecordText })),
});

/** `isSettled` is false while files are being taken in, so that the draw may be about to change. */
export function usePlaying({ state, send }: HomeworkProps, draw: Draw | undefined, isSettled: boolean): Playing {
  const organiser = organiserAt(state);
  const [records, { playsTo }] = [organiser.records.value, state];
  const played = useMemo(
    () => records && (draw?.fixtures.filter(({ key }) => records.has(key)).length ?? 0),
    [draw, records],
  );
  const isOver = !!draw && played === draw.fixtures.length;
  const finished = useMemo(() => (isOver && records ? toRank(draw, records) : undefined), [draw?.key, isOver]);
  const ranking = useResult(rank, finished, [finished]);
  const tournament = ranking.result;
  const table = useMemo(
    () => finished && tournament && { matches: finished.matches.map(parseMatch), tournament },
    [tournament],
  );
  const challenge = useMemo(() => {
    const champion = table?.tournament.champion;
    return draw && table && champion !== undefined ? challengeOf(draw, champion, table.matches) : undefined;
  }, [table]);
  const challenged = challenge && records?.get(challenge.key);

  const isAsked = !!playsTo && isSettled && !!records;
  const breakdown = useSignal<{ draw: string; cause: Breakdown } | undefined>(undefined);
  useEffect(() => {
    if (!isAsked || !draw || isOver) return;
    const stop = new AbortController();
    breakdown.value = undefined;
    void organiser.play(draw.fixtures, stop.signal).then((cause) => {
      if (!cause) return;
      breakdown.value = { draw: draw.key, cause };
      send({ type: 'playTournament', to: undefined });
    });
    return () => stop.abort();
  }, [organiser, draw?.key, isAsked, isOver]);
  // It is wanted only at the show's end, so the show does not wait for it, and goes on without it if it breaks.
  useEffect(() => {
    if (!challenge || challenged) return;
    const stop = new AbortController();
    void organiser.play([challenge], stop.signal);
    return () => stop.abort();
  }, [organiser, challenge, !challenged]);
  // With no bot that can play there is nothing to show, and the table says why.
  const isDone = isAsked && (!draw || (!!table && (playsTo === 'table' || table.tournament.champion === undefined)));
  const isRevealed = !!draw && revealed.value.includes(draw.key);
  useEffect(() => {
    if (!isDone) return;
    if (draw && !isRevealed) revealed.value += ` ${draw.key}`;
    send({ type: 'playTournament', to: undefined });
  }, [isDone]);

  const outcome = useMemo(
    () => table && { ...table, challenge: challenged && JSON.parse(challenged) },
    [table, challenged],
  );
  return {
    organiser,
    ranking,
    played: isOver && !table ? undefined : played,
    outcome,
    isRevealed,
    breakdown: breakdown.value?.draw === draw?.key ? breakdown.value?.cause : undefined,
  };
}
