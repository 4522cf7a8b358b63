// Asks the core for a class's gradebook, whenever anything that it depends on changes, and keeps its rows.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type ClassFile, type Column, type FileFacts, type Group, gradebook, type Mark } from '../../../core/core.ts';
import type { Place } from '../../../features/documents/assignments.ts';
import { keepResults } from '../../../features/documents/progress.ts';
import type { Assignment, Results } from '../../../features/documents/schemas.ts';
import type { Task } from '../../../features/statement/task.ts';
import type { HomeworkProps } from '../state/update.ts';
import type { Row } from './rows.ts';
import type { Sorting } from './sorting.ts';

/** What has become of one program: on its tests, or in a tournament. */
export interface ProgramResult extends Partial<Pick<Row, 'judgement' | 'failure' | 'summary'>> {
  mark: Mark;
}

/** By the index of a program's file. Nothing until earlier results have been read back. */
export type ProgramResults = ReadonlyMap<number, ProgramResult> | undefined;

export interface Marking extends Sorting {
  rows: Row[];
  groups: Group[];
  columns: Column[];
}

export interface AssignmentProps extends HomeworkProps {
  assignment: Assignment;
  task: Task;
}

export interface ClassProps extends AssignmentProps {
  marking: Marking;
}

function resultOf(row: Row, factsByPath: Map<string, FileFacts>): Results['rows'][number] {
  const { student, score, isLate, comment, file, files } = row;
  const programs = [file, ...files].flatMap((one) => {
    const { language, flaw } = factsByPath.get(one?.path ?? '') ?? {};
    return one && language && !flaw ? { path: one.path, language } : [];
  });
  return { student, score, isLate, isMissing: !files.length, comment, program: programs[0] };
}

export function useMarking(place: Place, assignment: Assignment, sorting: Sorting, results: ProgramResults): Marking {
  const { marked, files, policy, programs, isCurrent } = sorting;
  const { teachersMarks, due } = policy;
  const book = useMemo(() => {
    if (!marked) return { rows: [], groups: [], columns: [] };
    const answers = marked.answers?.judgements ?? [];
    const marks = files.map((_, file) => answers[file] ?? results?.get(file)?.mark);
    const { rows, groups, columns } = gradebook(marked.class, policy, marks);
    const sources = new Map(programs.map(({ file, source }) => [file, source]));
    const filesAt = (indices: number[]) => indices.map((index) => files[index] as ClassFile);
    const joined = rows.map(({ file = -1, ...row }, index): Row => {
      const { judgement = answers[file] ?? undefined, failure, summary } = results?.get(file) ?? {};
      return {
        ...row,
        judgement,
        failure,
        summary,
        number: index + 1,
        file: files[file],
        files: filesAt(row.files),
        rivals: filesAt(row.rivals),
        source: sources.get(file),
        mark: teachersMarks[row.key] ?? {},
        earlierMark: teachersMarks[row.earlierKey ?? ''],
      };
    });
    return { rows: joined, groups, columns };
  }, [programs, results, teachersMarks, due]);

  useLayoutEffect(() => {
    if (!marked || !isCurrent || !results) return;
    const factsByPath = new Map(marked.class.files.map((facts) => [facts.path, facts]));
    const rows = book.rows.map((row) => ({ ...row, result: resultOf(row, factsByPath) }));
    keepResults(place, assignment, sorting.listAsGiven, rows);
  }, [book, isCurrent, assignment]);
  return { ...sorting, ...book };
}
