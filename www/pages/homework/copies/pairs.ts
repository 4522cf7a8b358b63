// The programs that are too alike, among all of an assignment's classes.
import { useMemo } from 'preact/hooks';
import { useResult } from '../../../app/jobs/useJob.tsx';
import { documents } from '../../../app/storage/documents.ts';
import type { Likeness, Student } from '../../../core/core.ts';
import { batchesInUse, handInsId, marksId } from '../../../features/documents/assignments.ts';
import { HAND_INS, RESULTS } from '../../../features/documents/kinds.ts';
import type { Assignment } from '../../../features/documents/schemas.ts';
import type { ProgramText } from '../../../runners/base/source.ts';
import { compare } from '../state/jobs.ts';

export interface StudentsProgram extends ProgramText {
  student: Student;
  batchId: string;
  classId: string;
  path: string;
}

export interface Pair extends Pick<Likeness, 'share' | 'passages'> {
  first: StudentsProgram;
  second: StudentsProgram;
}

/** Nothing until all have been read. */
function programsOf(id: string, assignment: Assignment): StudentsProgram[] | undefined {
  const batches = batchesInUse(assignment).map(([batchId, { classId }]) => {
    const [filesId, resultsId] = [handInsId({ id, batchId }, assignment), marksId({ id, batchId })];
    if ([documents.isRead(HAND_INS, filesId), documents.isRead(RESULTS, resultsId)].includes(false)) return undefined;
    const files = documents.get(HAND_INS, filesId);
    return documents.get(RESULTS, resultsId).rows.flatMap(({ student, program }) => {
      const text = program && files[program.path]?.text;
      return program && text ? { ...program, text, student, batchId, classId } : [];
    });
  });
  return batches.includes(undefined) ? undefined : batches.flatMap((programs) => programs ?? []);
}

/** The most alike come first. */
export function usePairs(id: string, assignment: Assignment): Pair[] {
  const { game = '' } = assignment.params;
  const now = programsOf(id, assignment) ?? [];
  const whose = now.map(({ batchId, path, student }) => [batchId, path, student.number, student.name]).join('\n');
  const programs = useMemo(() => now, [id, whose]);
  const { result } = useResult(compare, programs.length > 1 ? { game, programs } : undefined, [game, programs]);
  const at = (index: number) => programs[index] as StudentsProgram;
  return useMemo(
    () => result?.map((pair) => ({ ...pair, first: at(pair.first), second: at(pair.second) })) ?? [],
    [result],
  );
}
