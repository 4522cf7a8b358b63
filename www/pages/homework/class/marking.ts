// From a class's files to its rows, whenever anything that they depend on changes.
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type JobRun, useResult } from '../../../app/jobs/useJob.tsx';
import type { ClassFile, MarkedClass, OwnTest, Student } from '../../../core/core.ts';
import { useRoster } from '../out/ClassList.tsx';
import { gameAndRules, hasAnswers, inputOf } from '../state/assignment.ts';
import { mark } from '../state/jobs.ts';
import { keyOf, type Task } from '../state/programMarker.ts';
import type { HomeworkProps } from '../state/state.ts';
import { type Row, rowOf, workOf } from './rows.ts';

/** The most that the page lets a program print, less room for Windows' line ends. */
const LONGEST_ANSWER = 900_000;

export interface Marking {
  run: JobRun<Parameters<typeof mark.run>[0], MarkedClass>;
  roster: Student[];
  /** With the teacher's choices. */
  files: ClassFile[];
  marked: MarkedClass | undefined;
  rows: Row[];
  /** Those of the teacher's own problem; and any file among them that keeps all from being used. */
  tests: OwnTest[];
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

  const work = useMemo(() => (marked ? workOf(marked, files, prefers) : []), [marked, prefers]);
  const { tests, badTest } = useMemo(() => testsOf(marked, files), [marked]);
  const { game, rules } = options;
  const needsTests = state.problem.tests.from === 'teacher';
  const tasks = useMemo(() => {
    const standard = keyOf([game, rules, exact, tests]);
    const canJudge = !needsTests || (tests.length && !badTest);
    return work.map(({ source }): Task | undefined =>
      source && canJudge ? { key: keyOf([standard, source]), source: { ...source, game } } : undefined,
    );
  }, [work, rules, exact]);
  const { programs } = store;
  const results = programs.results.value;
  useEffect(() => {
    const own = { rules, exact, effort: 'every-case', tests: needsTests ? tests : undefined } as const;
    if (results && marked)
      programs.mark(
        tasks.flatMap((task) => task ?? []),
        own,
      );
  }, [tasks, results]);

  const rows = work.map((own, i) => rowOf(own, i, results?.get(tasks[i]?.key ?? ''), marks[own.key]));
  return { run, roster: roster.value ?? [], files, marked, rows, tests, badTest };
}
