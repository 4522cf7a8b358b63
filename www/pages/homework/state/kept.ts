// The documents behind the assignment on screen. One that has only been looked at is not kept until it is changed.
import type { Params } from '../../../app/links/params.ts';
import { parseChoice } from '../../../app/links/params.ts';
import { documents, type Edit, newId } from '../../../app/storage/documents.ts';
import { handInsId, newClass, type Place } from '../../../features/documents/assignments.ts';
import { ASSIGNMENTS, CLASSES, HAND_INS } from '../../../features/documents/kinds.ts';
import type { Assignment, Batch, Files, SchoolClass } from '../../../features/documents/schemas.ts';
import type { Problem } from '../../../features/statement/problem.ts';
import { parseTask, printTask, type Task } from '../../../features/statement/task.ts';

export interface OpenPlace extends Place {
  /** What stands in for whichever is not kept. */
  unkept: { assignment: Assignment; batch: Batch };
}

export const assignmentAt = ({ id, unkept }: OpenPlace): Assignment =>
  documents.get(ASSIGNMENTS, id) ?? unkept.assignment;

export const batchAt = (place: OpenPlace): Batch => assignmentAt(place).batches[place.batchId] ?? place.unkept.batch;

export const classAt = (place: OpenPlace): SchoolClass => documents.get(CLASSES, batchAt(place).classId) ?? newClass();

/** Throws if the problem or the rules are refused. */
export function taskIn(params: Params, problems: Problem[]): Task {
  const id = parseChoice(
    params,
    'game',
    problems.map(({ id }) => id),
  );
  return parseTask({ ...params, problem: undefined }, problems.find((problem) => problem.id === id) as Problem);
}

export const paramsOf = (task: Task): Params => ({ game: task.problem.id, ...printTask(task) });

/** This assignment, and the others of its contest. */
export function contestAt(place: OpenPlace): [string, Assignment][] {
  const assignment = assignmentAt(place);
  const isSibling = ([id, { contest }]: [string, Assignment]) =>
    id !== place.id && contest && contest.id === assignment.contest?.id;
  return [[place.id, assignment], ...documents.all(ASSIGNMENTS).filter(isSibling)];
}

export const keep = (assignments: [string, Assignment][]): Edit =>
  assignments.flatMap(([id, assignment]) => documents.edit(ASSIGNMENTS, id, () => assignment));

export function editAssignment(place: OpenPlace, changes: Partial<Assignment>): Edit {
  return keep([[place.id, { ...assignmentAt(place), ...changes }]]);
}

/** A contest's assignments all have the same batches. */
export function withBatch(
  place: OpenPlace,
  changes: Partial<Batch>,
  contest = contestAt(place),
): [string, Assignment][] {
  const { batchId } = place;
  return contest.map(([id, assignment]) => {
    const batch = { ...(assignment.batches[batchId] ?? batchAt(place)), ...changes };
    return [id, { ...assignment, batches: { ...assignment.batches, [batchId]: batch } }];
  });
}

export const keepClass = (place: OpenPlace, changes: Partial<SchoolClass> = {}): Edit =>
  documents.edit(CLASSES, batchAt(place).classId, () => ({ ...classAt(place), ...changes }));

export const editHandIns = (place: OpenPlace, change: (files: Files) => Files): Edit =>
  documents.edit(HAND_INS, handInsId(place, assignmentAt(place)), change);

/** What a batch gets whenever its hand-ins change, so that results worked out before no longer count. */
export const redelivered = (): Partial<Batch> => ({ delivery: newId() });
