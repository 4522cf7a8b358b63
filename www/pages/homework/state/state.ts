// The Homework page: which assignment and class are on screen, and how.

import { type Params, parseFlag, parseNumber, printFlag, printUnless, sameParams } from '../../../app/links/params.ts';
import { documents, newId } from '../../../app/storage/documents.ts';
import {
  assignmentsInUse,
  batchesInUse,
  batchIdOf,
  newAssignment,
  newBatch,
  nextBatchId,
} from '../../../features/documents/assignments.ts';
import { ASSIGNMENTS } from '../../../features/documents/kinds.ts';
import type { Assignment } from '../../../features/documents/schemas.ts';
import type { Problem } from '../../../features/statement/problem.ts';
import { printTask, readInput, type Task } from '../../../features/statement/task.ts';
import { assignmentAt, type OpenPlace, paramsOf, taskIn } from './kept.ts';
import type { Arriving, Received } from './receive.ts';

/** In the arena `class` is the tournament, which the class watches, and so the marks have a step of their own. */
const MODES = ['out', 'class', 'marks', 'back'] as const;
const VIEWS = ['slips', 'copies', 'match', 'certificates'] as const;
const ENDINGS = ['show', 'table'] as const;

export interface HomeworkState extends OpenPlace {
  mode: (typeof MODES)[number];
  /** Whether a link has asked for the test sets, which are otherwise folded away. */
  showsTestSets: boolean;
  /** What fills the page in place of the steps. */
  view?: (typeof VIEWS)[number] | undefined;
  /** The row whose student is on screen, the pair of copies or the match, from 1. It names nobody in a shared PC's history. */
  row?: number | undefined;
  /** The teacher has asked for the arena's matches to be played, and this is what follows them. */
  playsTo?: (typeof ENDINGS)[number] | undefined;
  /** The show's slide, from 1. */
  slide?: number | undefined;
  /** The teacher has gone to set the rules in the game, and they are taken on coming back. */
  isAway?: boolean;
  drop?: PendingDrop | undefined;
}

/** Files that have been dropped, but not yet taken in. */
export interface PendingDrop {
  files: Arriving[];
  /** Why the teacher is being asked where they belong. */
  doubt?: Pick<Received, 'mismatch' | 'knownClass'> | undefined;
  /** The teacher has said that they belong here. */
  isSettled?: boolean;
}

/** That class's batch in the assignment, or a new one. With no class, it is a new class's. */
export function placeOf(id: string, assignment: Assignment, classId = newId()): OpenPlace {
  const batchId = batchIdOf(assignment, classId) ?? nextBatchId(assignment, classId);
  return { id, batchId, unkept: { assignment, batch: newBatch(classId) } };
}

/** A class whose batch is not kept may have got one since: from another tab, or by Undo. */
export function settled(state: HomeworkState): HomeworkState {
  const assignment = assignmentAt(state);
  if (assignment.batches[state.batchId]) return state;
  const batchId = batchIdOf(assignment, state.unkept.batch.classId);
  return batchId ? { ...state, batchId } : state;
}

/** The latest that is set just so, or for a link that sets nothing, the latest on its problem. */
function keptLike(task: Task): string | undefined {
  const setsNothing = sameParams(printTask(task), {});
  const isLike = ({ params }: Assignment) =>
    setsNothing ? params.game === task.problem.id : sameParams(params, paramsOf(task));
  return assignmentsInUse()
    .reverse()
    .find(([, assignment]) => isLike(assignment))?.[0];
}

function parsePlace(params: Params, problems: Problem[], previous: HomeworkState | undefined): OpenPlace {
  const asked = () => taskIn(params, problems);
  const id = params.id ?? keptLike(asked()) ?? newId();
  const assignment = documents.get(ASSIGNMENTS, id) ?? newAssignment(paramsOf(asked()));
  readInput(taskIn(assignment.params, problems));
  const { class: batchId = '' } = params;
  const isStillOpen = previous?.id === id && previous.batchId === batchId;
  const batch = assignment.batches[batchId] ?? (isStillOpen ? previous.unkept.batch : undefined);
  if (batch) return { id, batchId, unkept: { assignment, batch } };
  return placeOf(id, assignment, batchesInUse(assignment)[0]?.[1].classId);
}

/** Throws if the link is refused. */
export function openHomework(params: Params, problems: Problem[], previous?: HomeworkState): HomeworkState {
  const showsTestSets = params.mode === 'tests';
  return {
    ...parsePlace(params, problems, previous),
    mode: showsTestSets ? 'out' : (MODES.find((mode) => mode === params.mode) ?? 'class'),
    showsTestSets,
    isAway: parseFlag(params, 'away'),
    view: VIEWS.find((view) => view === params.view),
    row: parseNumber(params, 'row', 1, 2 ** 31),
    playsTo: ENDINGS.find((ending) => ending === params.play),
    slide: parseNumber(params, 'slide', 1, 2 ** 31),
  };
}

/** The link holds the task too, so that a computer that lacks the assignment can start it. */
export function printHomework(state: HomeworkState, problems: Problem[]): Params {
  const { game = '', ...task } = assignmentAt(state).params;
  return {
    game: printUnless(game, problems[0]?.id ?? ''),
    ...task,
    mode: state.showsTestSets && state.mode === 'out' ? 'tests' : state.mode,
    view: state.view,
    row: state.row?.toString(),
    play: state.playsTo,
    slide: state.playsTo && state.slide?.toString(),
    away: printFlag(!!state.isAway),
    id: state.id,
    class: state.batchId,
  };
}
