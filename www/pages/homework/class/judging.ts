// Has a class's programs judged on the problem's tests.
import { useEffect, useMemo } from 'preact/hooks';
import type { Mark, TrialOptions } from '../../../core/core.ts';
import { keyOf } from '../../../features/documents/assignments.ts';
import type { Source } from '../../../runners/base/source.ts';
import { type Judged, type ProgramMarker, programMarkerAt } from '../state/programMarker.ts';
import type { AssignmentProps, ClassProps, ProgramResult, ProgramResults } from './marking.ts';
import type { Sorting } from './sorting.ts';

const NOT_JUDGED: Mark = { verdict: 'not-judged', score: undefined, reason: undefined, failingInput: undefined };

export interface Judging {
  marker: ProgramMarker;
  /** What the programs are judged by. */
  options: TrialOptions;
  results: ProgramResults;
  markAgain(source: Source): void;
}

export interface JudgingProps extends ClassProps {
  judging: Judging;
}

const resultOf = (judged: Judged): ProgramResult =>
  'failure' in judged ? { mark: NOT_JUDGED, failure: judged.failure } : { mark: judged, judgement: judged };

export function useJudging({ state, assignment, task }: AssignmentProps, { marked, own, programs }: Sorting): Judging {
  const [{ problem, rules }, { exact = false }] = [task, assignment];
  const custom = own?.custom.tests.length ? own.custom : undefined;
  const options = { rules, exact, effort: 'every-case', custom } as const;
  const standard = useMemo(() => keyOf([problem.id, rules, exact, custom]), [problem.id, rules, exact, custom]);
  const keyFor = ({ language, text }: Source) => keyOf([standard, language, text]);
  const queue = useMemo(
    () => programs.map(({ file, source }) => ({ file, source, problem, key: keyFor(source) })),
    [programs, standard],
  );
  const marker = programMarkerAt(state);
  const judged = marker.results.value;
  useEffect(() => {
    const canJudge = problem.tests.from !== 'teacher' || custom;
    if (judged && marked) marker.mark(canJudge ? queue : [], options);
  }, [queue, judged]);
  const results = useMemo(() => {
    const done = queue.filter(({ key }) => judged?.has(key));
    return judged && new Map(done.map(({ file, key }) => [file, resultOf(judged.get(key) as Judged)]));
  }, [queue, judged]);
  return { marker, options, results, markAgain: (source) => marker.markAgain(keyFor(source)) };
}
