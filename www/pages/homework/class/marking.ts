// Asks the core for a class's gradebook, whenever anything that it depends on changes.
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type JobRun, useResult } from '../../../app/jobs/useJob.tsx';
import { documents } from '../../../app/storage/documents.ts';
import {
  areReseated,
  type ClassFile,
  type Column,
  type FileFacts,
  type Group,
  gradebook,
  type Mark,
  type MarkedClass,
  type Policy,
  readClassList,
  readProblem,
  type Student,
  type TeachersProblem,
  type TrialOptions,
} from '../../../core/core.ts';
import { attempt } from '../../../core/errors.ts';
import { handInsId, keyOf, marksId } from '../../../features/documents/assignments.ts';
import { HAND_INS, MARKS, RESULTS, TESTS } from '../../../features/documents/kinds.ts';
import { keepResults, rosterLastUsed } from '../../../features/documents/progress.ts';
import type { Assignment, Files, Results } from '../../../features/documents/schemas.ts';
import { gameAndRules, hasAnswers, inputOf, type Task } from '../../../features/statement/task.ts';
import { mark } from '../state/jobs.ts';
import { batchAt, classAt } from '../state/kept.ts';
import { type Judged, type ProgramMarker, programMarkerAt, type Queued } from '../state/programMarker.ts';
import type { HomeworkState } from '../state/state.ts';
import type { HomeworkProps } from '../state/update.ts';
import type { Row } from './rows.ts';

const NOT_JUDGED: Mark = { verdict: 'not-judged', score: undefined, reason: undefined, failingInput: undefined };

export interface Marking {
  run: JobRun<Parameters<typeof mark.run>[0], MarkedClass>;
  /** False while the rows are the last ones, and the next are being worked out. */
  isCurrent: boolean;
  programs: ProgramMarker;
  /** What they are judged by. */
  options: TrialOptions;
  /** The class list in use, as text and as students. Both are empty if it is refused. */
  list: string;
  roster: Student[];
  /** Whether that is the list as it was, because the class's seats have been given out again since. */
  isReseated: boolean;
  /** The hand-ins and the teacher's tests as they are kept. Nothing until they have been read. */
  held: ClassFile[] | undefined;
  tests: ClassFile[] | undefined;
  /** What those tests hold. */
  own: TeachersProblem | undefined;
  /** The hand-ins that `marked` is about. */
  files: ClassFile[];
  marked: MarkedClass | undefined;
  rows: Row[];
  groups: Group[];
  columns: Column[];
}

export interface ClassProps extends HomeworkProps {
  assignment: Assignment;
  task: Task;
  marking: Marking;
}

function useFiles(kind: typeof TESTS, id: string | undefined): ClassFile[] | undefined {
  const files: Files | undefined =
    id === undefined ? kind.empty : documents.isRead(kind, id) ? documents.get(kind, id) : undefined;
  return useMemo(() => files && Object.values(files), [files]);
}

function judgementOrFailure(judged: Judged | undefined): Pick<Row, 'judgement' | 'failure'> {
  return judged && 'failure' in judged
    ? { judgement: undefined, failure: judged.failure }
    : { judgement: judged, failure: undefined };
}

function resultOf(row: Row, factsByPath: Map<string, FileFacts>): Results['rows'][number] {
  const { student, score, isLate, comment, file, files } = row;
  const programs = [file, ...files].flatMap((one) => {
    const { language, flaw } = factsByPath.get(one?.path ?? '') ?? {};
    return one && language && !flaw ? { path: one.path, language } : [];
  });
  return { student, score, isLate, isMissing: !files.length, comment, program: programs[0] };
}

export function useMarking(state: HomeworkState, assignment: Assignment, task: Task): Marking {
  const { strict, seed, cases, due } = task;
  const { prefers = 'answers', exact = false, contest } = assignment;
  const [id, todays, needsTests] = [marksId(state), classAt(state).roster, task.problem.tests.from === 'teacher'];
  const earlier = rosterLastUsed(state, batchAt(state));
  const isReseated = useMemo(() => areReseated(earlier, todays), [earlier, todays]);
  const list = isReseated ? earlier : todays;
  const roster = useMemo(() => attempt(() => readClassList(list).students).value, [list]);
  const held = useFiles(HAND_INS, handInsId(state, assignment));
  const { tests: testsId, name, fileName, timeMs, memoryMib } = assignment.own;
  const tests = useFiles(TESTS, needsTests ? testsId : undefined);
  const own = useMemo(
    () => tests && readProblem(tests, { name, fileName, timeMs, memoryMib }),
    [tests, name, fileName, timeMs, memoryMib],
  );
  const marks = documents.get(MARKS, id);
  const isRead = [MARKS, RESULTS].map((kind) => documents.isRead(kind, id)).every(Boolean) && !!tests;

  const input = hasAnswers(task) ? inputOf(task) : undefined;
  const setting = {
    ...gameAndRules(task),
    roster: roster ? list : '',
    strict,
    input,
    seed,
    cases,
    problem: name ?? own?.pack.name,
  };
  const options = {
    ...setting,
    programNames: own?.programNames ?? [],
    otherProblems: contest?.problems.filter((other) => other !== name) ?? [],
  };
  const isWanted = isRead && !!held?.length;
  const run = useResult(mark, isWanted ? { options, files: held } : undefined, [
    ...Object.values(setting),
    [options.programNames, options.otherProblems].join('/'),
    held,
    isWanted,
  ]);

  // The last table stays while the next is worked out, so that nothing jumps under the teacher's hand.
  const last = useRef<{ id: string; marked: MarkedClass; files: ClassFile[] } | undefined>(undefined);
  if (run.result && held) last.current = { id, marked: run.result, files: held };
  else if (!isWanted || last.current?.id !== id || run.state.value.status === 'stopped') last.current = undefined;
  const { marked, files = held ?? [] } = last.current ?? {};

  const kind = hasAnswers(task) ? (`${prefers}-first` as const) : 'programs';
  const policy: Policy = { kind, listsRivals: false, teachersMarks: marks, due };
  const custom = own?.custom.tests.length ? own.custom : undefined;
  const usesNamedFiles = !!custom?.marking.fileNames.input;
  const { game, rules } = options;
  const queue = useMemo(() => {
    const standard = keyOf([game, rules, exact, custom]);
    const byFile = new Map<number, Queued>();
    for (const { isWaiting, file = -1 } of marked ? gradebook(marked.class, policy, []).rows : []) {
      const [language, text] = [marked?.class.files[file]?.language, files[file]?.text ?? ''];
      if (isWaiting && language)
        byFile.set(file, {
          key: keyOf([standard, language, text]),
          source: { language, text, game, usesNamedFiles },
          problem: task.problem,
        });
    }
    return byFile;
  }, [marked, kind, rules, exact, custom]);
  const trial = { rules, exact, effort: 'every-case', custom } as const;
  const programs = programMarkerAt(state);
  const results = programs.results.value;
  useEffect(() => {
    const canJudge = !needsTests || custom;
    if (results && marked) programs.mark(canJudge ? [...queue.values()] : [], trial);
  }, [queue, results]);

  const book = useMemo(() => {
    if (!marked) return { rows: [], groups: [], columns: [] };
    const judged = files.map((_, file) => marked.answers?.judgements[file] ?? results?.get(queue.get(file)?.key ?? ''));
    const marksOfFiles = judged.map((result) => (result && 'failure' in result ? NOT_JUDGED : result));
    const { rows, groups, columns } = gradebook(marked.class, policy, marksOfFiles);
    const filesAt = (indices: number[]) => indices.map((index) => files[index] as ClassFile);
    const joined = rows.map(
      ({ file = -1, ...row }, index): Row => ({
        ...row,
        ...judgementOrFailure(judged[file]),
        number: index + 1,
        file: files[file],
        files: filesAt(row.files),
        rivals: filesAt(row.rivals),
        source: queue.get(file)?.source,
        programKey: queue.get(file)?.key,
        mark: marks[row.key] ?? {},
        earlierMark: marks[row.earlierKey ?? ''],
      }),
    );
    return { rows: joined, groups, columns };
  }, [queue, results, marks, due]);

  const isCurrent = !!run.result;
  useLayoutEffect(() => {
    if (!marked || !isCurrent || !results) return;
    const factsByPath = new Map(marked.class.files.map((facts) => [facts.path, facts]));
    const rows = book.rows.map((row) => ({ ...row, result: resultOf(row, factsByPath) }));
    keepResults(state, assignment, list, rows);
  }, [book, isCurrent, assignment]);
  return {
    run,
    isCurrent,
    programs,
    options: trial,
    list: setting.roster,
    isReseated,
    roster: roster ?? [],
    held: isRead ? held : undefined,
    tests,
    own,
    files,
    marked,
    ...book,
  };
}
