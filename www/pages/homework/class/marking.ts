// Asks the core for a class's gradebook, whenever anything that it depends on changes.
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type JobRun, useResult } from '../../../app/jobs/useJob.tsx';
import {
  type ClassFile,
  type Column,
  type CustomProblem,
  fileNamesOf,
  type Group,
  gradebook,
  type Mark,
  type MarkedClass,
  type Pack,
  type Policy,
  type Student,
} from '../../../core/core.ts';
import { useRoster } from '../out/ClassList.tsx';
import { gameAndRules, hasAnswers, inputOf } from '../state/assignment.ts';
import { mark } from '../state/jobs.ts';
import { type Judged, keyOf, type Task } from '../state/programMarker.ts';
import type { HomeworkProps } from '../state/state.ts';
import type { Row } from './rows.ts';

const NOT_JUDGED: Mark = { verdict: 'not-judged', score: undefined, reason: undefined, failingInput: undefined };

export interface Marking {
  run: JobRun<Parameters<typeof mark.run>[0], MarkedClass>;
  roster: Student[];
  /** With the teacher's choices. */
  files: ClassFile[];
  marked: MarkedClass | undefined;
  rows: Row[];
  groups: Group[];
  columns: Column[];
  /** The tests of the teacher's own problem, once it is known which problem that is. */
  pack: Pack | undefined;
  /** Nothing unless the pack can be used. */
  custom: CustomProblem | undefined;
}

export interface ClassProps extends HomeworkProps {
  marking: Marking;
}

function problemOf(pack: Pack | undefined, files: ClassFile[], fileName: string): CustomProblem | undefined {
  if (!pack?.tests.length || pack.refusal || pack.flawed !== undefined) return undefined;
  const tests = pack.tests.map(({ input, output, limits }) => ({
    name: files[input ?? output ?? -1]?.path.replace(/.*[/\\]/, '') ?? '',
    input: files[input ?? -1]?.text ?? '',
    output: files[output ?? -1]?.text ?? '',
    limits,
  }));
  return { tests, marking: { ...pack.marking, fileNames: fileNamesOf(fileName) ?? pack.marking.fileNames } };
}

function judgementOrFailure(judged: Judged | undefined): Pick<Row, 'judgement' | 'failure'> {
  return judged && 'failure' in judged
    ? { judgement: undefined, failure: judged.failure }
    : { judgement: judged, failure: undefined };
}

export function useMarking({ state }: HomeworkProps): Marking {
  const { store, strict, seed, cases, mode } = state;
  const { roster: list, choices, prefers, exact = false, marks, problemName, fileName = '' } = store.decisions.value;
  const [held, roster] = [store.files.value, useRoster(store)];
  const asked = useMemo(() => held?.map((file) => ({ ...file, ...choices[file.path] })) ?? [], [held, choices]);
  const input = hasAnswers(state) ? inputOf(state) : undefined;
  const options = {
    ...gameAndRules(state),
    roster: roster.error ? '' : list,
    strict,
    input,
    seed,
    cases,
    problem: problemName,
  };
  const isWanted = mode === 'class' && asked.length > 0;
  const run = useResult(mark, isWanted ? { options, files: asked } : undefined, [
    ...Object.values(options),
    asked,
    isWanted,
  ]);

  // The last table stays while the next is worked out, so that nothing jumps under the teacher's hand.
  const last = useRef<{ store: unknown; marked: MarkedClass; files: ClassFile[] } | undefined>(undefined);
  if (run.result) last.current = { store, marked: run.result, files: asked };
  else if (!isWanted || last.current?.store !== store || run.state.value.status === 'stopped') last.current = undefined;
  const { marked, files = asked } = last.current ?? {};

  const kind = hasAnswers(state) ? (`${prefers}-first` as const) : 'programs';
  const policy: Policy = { kind, listsRivals: false, teachersMarks: marks };
  const pack = marked?.sorted.packs[marked.sorted.pack ?? -1];
  const custom = useMemo(() => problemOf(pack, files, fileName), [marked, fileName]);
  const usesNamedFiles = !!custom?.marking.fileNames.input;
  const { game, rules } = options;
  const needsTests = state.problem.tests.from === 'teacher';
  const tasks = useMemo(() => {
    const standard = keyOf([game, rules, exact, custom]);
    const byFile = new Map<number, Task>();
    for (const { isWaiting, file = -1 } of marked ? gradebook(marked.class, policy, []).rows : []) {
      const [language, text] = [marked?.class.files[file]?.language, files[file]?.text ?? ''];
      if (isWaiting && language)
        byFile.set(file, { key: keyOf([standard, language, text]), source: { language, text, game, usesNamedFiles } });
    }
    return byFile;
  }, [marked, kind, rules, exact, custom]);
  const { programs } = store;
  const results = programs.results.value;
  useEffect(() => {
    const canJudge = !needsTests || custom;
    const trial = { rules, exact, effort: 'every-case', custom } as const;
    if (results && marked) programs.mark(canJudge ? [...tasks.values()] : [], trial);
  }, [tasks, results]);

  const book = useMemo(() => {
    if (!marked) return { rows: [], groups: [], columns: [] };
    const judged = files.map((_, file) => marked.answers?.judgements[file] ?? results?.get(tasks.get(file)?.key ?? ''));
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
        source: tasks.get(file)?.source,
        taskKey: tasks.get(file)?.key,
        mark: marks[row.key] ?? {},
      }),
    );
    return { rows: joined, groups, columns };
  }, [tasks, results, marks]);
  return { run, roster: roster.value ?? [], files, marked, pack, custom, ...book };
}
