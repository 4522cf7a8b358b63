// Has the core sort a class's files by student, and mark those that are answers.
import { useMemo, useRef } from 'preact/hooks';
import { type JobRun, useResult } from '../../../app/jobs/useJob.tsx';
import { documents } from '../../../app/storage/documents.ts';
import {
  areReseated,
  type ClassFile,
  gradebook,
  type MarkedClass,
  type Policy,
  readClassList,
  readProblem,
  type Student,
  type TeachersProblem,
} from '../../../core/core.ts';
import { attempt } from '../../../core/errors.ts';
import { handInsId, marksId } from '../../../features/documents/assignments.ts';
import { HAND_INS, MARKS, RESULTS, TESTS } from '../../../features/documents/kinds.ts';
import { rosterLastUsed } from '../../../features/documents/progress.ts';
import type { Assignment, Files } from '../../../features/documents/schemas.ts';
import { gameAndRules, hasAnswers, inputOf, type Task } from '../../../features/statement/task.ts';
import type { Source } from '../../../runners/base/source.ts';
import { mark } from '../state/jobs.ts';
import { batchAt, classAt, type OpenPlace } from '../state/kept.ts';

/** The program that counts for one student. */
export interface HandedInProgram {
  /** Its index among the class's files. */
  file: number;
  student: Student;
  source: Source;
  /** Its own path, and then those of the student's other files. */
  paths: string[];
}

export interface Sorting {
  run: JobRun<Parameters<typeof mark.run>[0], MarkedClass>;
  /** False while the rows are the last ones, and the next are being worked out. */
  isCurrent: boolean;
  /** The class list in use, as text and as students. Both are empty if it is refused. */
  list: string;
  roster: Student[];
  /** That text, even if it is refused. */
  listAsGiven: string;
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
  policy: Policy;
  programs: HandedInProgram[];
}

function useFiles(kind: typeof TESTS, id: string | undefined): ClassFile[] | undefined {
  const files: Files | undefined =
    id === undefined ? kind.empty : documents.isRead(kind, id) ? documents.get(kind, id) : undefined;
  return useMemo(() => files && Object.values(files), [files]);
}

function programsOf(
  marked: MarkedClass,
  files: ClassFile[],
  policy: Policy,
  setting: Pick<Source, 'game' | 'usesNamedFiles'>,
): HandedInProgram[] {
  return gradebook(marked.class, policy, []).rows.flatMap(({ isWaiting, student, file = -1, files: all }) => {
    const [language, text] = [marked.class.files[file]?.language, files[file]?.text ?? ''];
    const paths = [...new Set([file, ...all])].flatMap((index) => files[index]?.path ?? []);
    return isWaiting && language ? { file, student, paths, source: { ...setting, language, text } } : [];
  });
}

export function useSorting(place: OpenPlace, assignment: Assignment, task: Task): Sorting {
  const { strict, seed, cases, due } = task;
  const { prefers = 'answers', contest } = assignment;
  const [id, todays, needsTests] = [marksId(place), classAt(place).roster, task.problem.tests.from === 'teacher'];
  const earlier = rosterLastUsed(place, batchAt(place));
  const isReseated = useMemo(() => areReseated(earlier, todays), [earlier, todays]);
  const list = isReseated ? earlier : todays;
  const roster = useMemo(() => attempt(() => readClassList(list).students).value, [list]);
  const held = useFiles(HAND_INS, handInsId(place, assignment));
  const { tests: testsId, name, fileName, timeMs, memoryMib } = assignment.own;
  const tests = useFiles(TESTS, needsTests ? testsId : undefined);
  const own = useMemo(
    () => tests && readProblem(tests, { name, fileName, timeMs, memoryMib }),
    [tests, name, fileName, timeMs, memoryMib],
  );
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
  const policy: Policy = { kind, listsRivals: false, teachersMarks: documents.get(MARKS, id), due };
  const usesNamedFiles = !!own?.custom.tests.length && !!own.custom.marking.fileNames.input;
  const programs = useMemo(
    () => (marked ? programsOf(marked, files, policy, { game: setting.game, usesNamedFiles }) : []),
    [marked, kind, usesNamedFiles],
  );
  return {
    run,
    isCurrent: !!run.result,
    list: setting.roster,
    roster: roster ?? [],
    listAsGiven: list,
    isReseated,
    held: isRead ? held : undefined,
    tests,
    own,
    files,
    marked,
    policy,
    programs,
  };
}
