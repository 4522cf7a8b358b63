// What marking a batch leaves behind for the desk and the gradebook, and whether it still holds.
import { documents } from '../../app/storage/documents.ts';
import type { Row } from '../../core/core.ts';
import { ARENA_ID } from '../../runners/base/source.ts';
import { keyOf, marksId, type Place } from './assignments.ts';
import { CLASSES, PROGRESS, RESULTS } from './kinds.ts';
import type { Assignment, Batch, Progress, Results } from './schemas.ts';

/** All that a score depends on, but for the class and the teacher's marks. */
function basisOf({ params, prefers, exact, own }: Assignment, { delivery, seed: draw, housePlayers }: Batch): string {
  const { game, in: input, rules, strict, seed, cases, due } = params;
  const { tests, name, fileName, timeMs, memoryMib } = own;
  const task = [game, input, rules, strict, seed, cases, due, tests, name, fileName, timeMs, memoryMib];
  const tournament = game === ARENA_ID ? [draw, housePlayers] : [];
  return keyOf([task, prefers, exact, delivery, ...tournament]);
}

const rosterOf = ({ classId }: Batch): string => documents.get(CLASSES, classId)?.roster ?? '';

export function keepResults(
  place: Place,
  assignment: Assignment,
  roster: string,
  rows: (Pick<Row, 'isOpen' | 'needsOwner'> & { result: Results['rows'][number] })[],
): void {
  const batch = assignment.batches[place.batchId];
  if (!batch) return;
  const missing = rows.filter(({ result }) => result.isMissing).length;
  // Once a list has settled whose each file is, a student who joins later changes nobody's result.
  const isSettled = roster.trim() && !rows.some(({ needsOwner }) => needsOwner);
  const progress: Progress = {
    basis: basisOf(assignment, batch),
    classId: batch.classId,
    rosterKey: isSettled ? undefined : keyOf(rosterOf(batch)),
    handedIn: rows.length - missing,
    missing,
    open: rows.filter(({ isOpen }) => isOpen).length,
  };
  documents.apply([
    ...documents.edit(RESULTS, marksId(place), (kept) => ({ ...kept, roster, rows: rows.map(({ result }) => result) })),
    ...documents.edit(PROGRESS, marksId(place), () => progress),
  ]);
}

/** `unmarked` if the hand-ins, or what they are marked by, have changed since they were last open. */
export function progressOf(place: Place, assignment: Assignment): Progress | 'no-hand-ins' | 'unmarked' {
  const [batch, progress] = [assignment.batches[place.batchId], documents.get(PROGRESS, marksId(place))];
  if (!batch?.delivery) return 'no-hand-ins';
  if (progress?.basis !== basisOf(assignment, batch) || progress.classId !== batch.classId) return 'unmarked';
  return progress.rosterKey && progress.rosterKey !== keyOf(rosterOf(batch)) ? 'unmarked' : progress;
}

/** The class list that a batch was last marked with. It is empty if that was another class's. */
export function rosterLastUsed(place: Place, { classId }: Batch): string {
  const isSameClass = documents.get(PROGRESS, marksId(place))?.classId === classId;
  return (isSameClass && documents.get(RESULTS, marksId(place)).roster) || '';
}
