// A class's tournament, which gives its bots their marks in place of the judge.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { documents } from '../../../app/storage/documents.ts';
import { attempt, type InputError } from '../../../core/errors.ts';
import { marksId, type Place } from '../../../features/documents/assignments.ts';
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
}

export interface TournamentProps extends ClassProps {
  tournament: ClassTournament;
}

type KeptMarks = NonNullable<Results['tournament']>['marks'];

/** The draw's marks by entrant: today's, or else those that it gave before its matches were forgotten. */
function useKeptMarks(place: Place, draw: Draw | undefined, outcome: Outcome | undefined): KeptMarks | undefined {
  const todays = useMemo(() => {
    const byEntrant = outcome && [...outcome.tournament.table].sort((a, b) => a.entrant - b.entrant);
    return byEntrant?.map(({ verdict, score }) => ({ verdict, score }));
  }, [outcome?.tournament]);
  useLayoutEffect(() => {
    const tournament = draw && todays && { draw: draw.key, marks: todays };
    if (tournament) documents.apply(documents.edit(RESULTS, marksId(place), (kept) => ({ ...kept, tournament })));
  }, [todays, marksId(place)]);
  const kept = documents.get(RESULTS, marksId(place)).tournament;
  return todays ?? (kept?.draw === draw?.key ? kept?.marks : undefined);
}

function resultsOf(contenders: Contender[], marks: KeptMarks, contest: Contest | undefined): ProgramResults {
  const results = contenders.flatMap(({ program }, entrant): [number, ProgramResult][] => {
    const { verdict, score } = marks[entrant] ?? {};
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
  const marks = useKeptMarks(state, draw, outcome);
  const results = useMemo(
    () => (played === undefined ? undefined : resultsOf(contenders, marks ?? [], contest)),
    [contenders, marks, contest, played === undefined],
  );
  return { ...playing, stage, contenders, entrants, draw, refusal, isSettled, contest, results };
}
