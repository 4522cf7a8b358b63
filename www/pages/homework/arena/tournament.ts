// A class's tournament, which gives its bots their marks in place of the judge.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { documents } from '../../../app/storage/documents.ts';
import type { Placing } from '../../../core/core.ts';
import { attempt, type InputError } from '../../../core/errors.ts';
import { keyOf, marksId, type Place } from '../../../features/documents/assignments.ts';
import { RESULTS } from '../../../features/documents/kinds.ts';
import type { Results } from '../../../features/documents/schemas.ts';
import type { ArenaStage, Game } from '../../../features/game/game.ts';
import type { Contest, Entrant } from '../../../features/show/contest.ts';
import { titleOf } from '../../../features/statement/task.ts';
import { locale } from '../../../ui/i18n/language.ts';
import type { AssignmentProps, ClassProps, ProgramResult, ProgramResults } from '../class/marking.ts';
import type { Sorting } from '../class/sorting.ts';
import { batchAt, classAt } from '../state/kept.ts';
import { type Contender, contendersOf, type Draw, drawOf, FIRST_SEED } from './draw.ts';
import { entrantsOf } from './names.ts';
import { type Outcome, type Playing, usePlaying } from './playing.ts';
import { placingInWords } from './words.ts';

export interface ClassTournament extends Playing {
  stage: ArenaStage;
  /** Both are by entrant. */
  contenders: Contender[];
  entrants: Entrant[];
  /** There is either a draw, or the reason why these cannot play. */
  draw: Draw | undefined;
  refusal: InputError | undefined;
  /** False while files are being taken in. */
  isSettled: boolean;
  contest: Contest | undefined;
  results: ProgramResults;
  /** The key of the draw that the marks come from, if one has been played. */
  lastDraw: string | undefined;
}

export interface TournamentProps extends ClassProps {
  tournament: ClassTournament;
}

type LastPlayed = NonNullable<Results['tournament']>;

const botKey = ({ id, key }: Contender): string => keyOf([id, key]);

/** Today's marks, or else those of the tournament last played. They stand until another has been. */
function useLastPlayed(place: Place, draw: Draw | undefined, outcome: Outcome | undefined): LastPlayed | undefined {
  const todays = useMemo(() => {
    const markOf = ({ entrant, verdict, score }: Placing) => ({
      bot: botKey(draw?.contenders[entrant] as Contender),
      verdict,
      score,
    });
    return draw && outcome && { draw: draw.key, marks: outcome.tournament.table.map(markOf) };
  }, [outcome?.tournament]);
  useLayoutEffect(() => {
    if (todays) documents.apply(documents.edit(RESULTS, marksId(place), (kept) => ({ ...kept, tournament: todays })));
  }, [todays, marksId(place)]);
  return todays ?? documents.get(RESULTS, marksId(place)).tournament;
}

function resultsOf(contenders: Contender[], marks: LastPlayed['marks'], contest: Contest | undefined): ProgramResults {
  const results = contenders.flatMap((contender, entrant): [number, ProgramResult][] => {
    const [{ program }, key] = [contender, botKey(contender)];
    const { verdict, score } = marks.find(({ bot }) => bot === key) ?? {};
    if (!program || !verdict) return [];
    const mark = { verdict, score, reason: undefined, failingInput: undefined };
    return [[program.file, { mark, summary: contest && placingInWords(contest, entrant) }]];
  });
  return new Map(results);
}

export function useTournament(page: AssignmentProps, { programs, held, isCurrent }: Sorting): ClassTournament {
  const { state, task } = page;
  const { seed = FIRST_SEED, housePlayers, botNames, showsStudents } = batchAt(state);
  const game = task.problem.stage as Game;
  const stage = game.arena as ArenaStage;
  const contenders = useMemo(() => contendersOf(programs, housePlayers ?? []), [programs, housePlayers]);
  const { value: draw, error: refusal } = useMemo(() => attempt(() => drawOf(contenders, seed)), [contenders, seed]);
  const isSettled = !state.drop && !!held && (isCurrent || !held.length);
  const playing = usePlaying(page, draw, isSettled);
  const { outcome, played } = playing;

  const entrants = useMemo(
    () => entrantsOf(contenders, { botNames, showsStudents }, stage),
    [contenders, botNames, showsStudents, locale.value],
  );
  const [title, className] = [titleOf(task), classAt(state).name.trim() || undefined];
  const contest = useMemo(
    () => outcome && { ...outcome, title, className, game, entrants },
    [outcome, title, className, entrants],
  );
  const lastPlayed = useLastPlayed(state, draw, outcome);
  const marks = lastPlayed?.marks;
  const results = useMemo(
    () => (played === undefined ? undefined : resultsOf(contenders, marks ?? [], contest)),
    [contenders, marks, contest, played === undefined],
  );
  return {
    ...playing,
    stage,
    contenders,
    entrants,
    draw,
    refusal,
    isSettled,
    contest,
    results,
    lastDraw: lastPlayed?.draw,
  };
}
