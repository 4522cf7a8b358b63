// Asks the core for a class's gradebook, whenever anything that it depends on changes.
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type JobRun, useResult } from '../../../app/jobs/useJob.tsx';
import {
  type ClassFile,
  type Column,
  type CustomTest,
  type Group,
  gradebook,
  type Mark,
  type MarkedClass,
  type Policy,
  type Student,
} from '../../../core/core.ts';
import { useRoster } from '../out/ClassList.tsx';
import { gameAndRules, hasAnswers, inputOf } from '../state/assignment.ts';
import { mark } from '../state/jobs.ts';
import { type Judged, keyOf, type Task } from '../state/programMarker.ts';
import type { HomeworkProps } from '../state/state.ts';
import type { Row } from './rows.ts';

/** The most that the page lets a program print, less room for Windows' line ends. */
const LONGEST_ANSWER = 900_000;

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
  /** Those of the teacher's own problem; and any file among them that keeps all from being used. */
  tests: CustomTest[];
  badTest: ClassFile | undefined;
}

export interface ClassProps extends HomeworkProps {
  marking: Marking;
}

function testsOf(marked: MarkedClass | undefined, files: ClassFile[]): Pick<Marking, 'tests' | 'badTest'> {
  const pairs = (marked?.sorted.tests ?? []).flatMap(({ input, output }) =>
    output === undefined ? [] : [[files[input], files[output]] as [ClassFile, ClassFile]],
  );
  const badTest =
    pairs.flat().find(({ flaw }) => flaw) ?? pairs.find(([, { text }]) => text.length > LONGEST_ANSWER)?.[1];
  const tests = pairs.map(([{ path, text }, answer]) => ({
    name: path.replace(/.*\//, ''),
    input: text,
    output: answer.text,
  }));
  return { tests, badTest };
}

function judgementOrFailure(judged: Judged | undefined): Pick<Row, 'judgement' | 'failure'> {
  return judged && 'failure' in judged
    ? { judgement: undefined, failure: judged.failure }
    : { judgement: judged, failure: undefined };
}

export function useMarking({ state }: HomeworkProps): Marking {
  const { store, strict, seed, cases, mode } = state;
  const { roster: list, choices, prefers, exact = false, marks } = store.decisions.value;
  const [held, roster] = [store.files.value, useRoster(store)];
  const asked = useMemo(() => held?.map((file) => ({ ...file, ...choices[file.path] })) ?? [], [held, choices]);
  const input = hasAnswers(state) ? inputOf(state) : undefined;
  const options = { ...gameAndRules(state), roster: roster.error ? '' : list, strict, input, seed, cases };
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
  const { tests, badTest } = useMemo(() => testsOf(marked, files), [marked]);
  const { game, rules } = options;
  const needsTests = state.problem.tests.from === 'teacher';
  const tasks = useMemo(() => {
    const standard = keyOf([game, rules, exact, tests]);
    const byFile = new Map<number, Task>();
    for (const { isWaiting, file = -1 } of marked ? gradebook(marked.class, policy, []).rows : []) {
      const [language, text] = [marked?.class.files[file]?.language, files[file]?.text ?? ''];
      if (isWaiting && language)
        byFile.set(file, { key: keyOf([standard, language, text]), source: { language, text, game } });
    }
    return byFile;
  }, [marked, kind, rules, exact]);
  const { programs } = store;
  const results = programs.results.value;
  useEffect(() => {
    const canJudge = !needsTests || (tests.length > 0 && !badTest);
    const trial = { rules, exact, effort: 'every-case', tests: needsTests ? tests : undefined } as const;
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
        mark: marks[row.key] ?? {},
      }),
    );
    return { rows: joined, groups, columns };
  }, [tasks, results, marks]);
  return { run, roster: roster.value ?? [], files, marked, tests, badTest, ...book };
}
