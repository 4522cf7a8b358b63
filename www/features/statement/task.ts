// What a class is set: a problem, its rules and input, and the teacher's words. A link can hold all of it.
import { useMemo } from 'preact/hooks';
import { type Params, parseFlag, parseNumber, printFlag, printUnless } from '../../app/links/params.ts';
import { type InputInfo, inputInfo, type Marker } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import { type GameAndRules, withMarker } from './marker.ts';
import { parseOwnProblem, printOwnProblem } from './ownProblem.ts';
import { type Problem, parseRules } from './problem.ts';

export const MOST_CASES = 100;

export interface Task {
  problem: Problem;
  /** As a link holds them. */
  rules: string;
  /** Nothing for the sample. */
  input: string | undefined;
  strict: boolean;
  /** The class seed, if inputs were dealt. */
  seed: string | undefined;
  /** How many cases each dealt input has. Nothing for the problem's default. */
  cases: number | undefined;
  title: string;
  /** The teacher's own words on the sheet. */
  note: string;
  /** A local time, as in `2026-03-01 20:00`. */
  due: string | undefined;
  /** Whether Code keeps back the hint that shows a line with a blank in it. */
  hidesLastHint: boolean;
}

export const titleOf = ({ title, problem }: Task): string => title.trim() || t(problem.name);

export const gameAndRules = ({ problem, rules }: Task): GameAndRules => ({ game: problem.id, rules });

/** Whether it has a text to hand in, and not only a program. */
export const hasAnswers = ({ problem }: Task): boolean => !!problem.answer;

export const inputOf = ({ input, problem }: Task): string => input ?? problem.sample;

/** Throws if the input is refused. */
export function readInput(task: Task): InputInfo {
  const { problem, rules, input } = task;
  // Under a variant the sample may not be valid, which is no fault of a task that has no input.
  return input !== undefined && hasAnswers(task) ? inputInfo(problem.id, rules, input) : { notes: [], cases: 1 };
}

/** Throws if its input does not fit those rules. */
export function underRules<T extends Task>(task: T, rules: string): T {
  const changed = { ...task, rules: parseRules(task.problem, { rules }) };
  readInput(changed);
  return changed;
}

/** How many cases each dealt input holds. Nothing for a game whose input is always one. */
export function useDealtCases(task: Task): number | undefined {
  const { game, rules } = gameAndRules(task);
  const isDealt = task.seed !== undefined && hasAnswers(task);
  const count = (marker: Marker) =>
    marker.takesSeveralCases() ? inputInfo(game, rules, marker.deal('', '1', task.cases)).cases : undefined;
  return useMemo(() => (isDealt ? withMarker({ game, rules }, count) : undefined), [game, rules, isDealt, task.cases]);
}

/** The input that this student works on. Nothing if inputs were dealt, and they have not given their number. */
export function inputFor(task: Task, student: string): string | undefined {
  const { seed, cases } = task;
  if (seed === undefined) return inputOf(task);
  return student ? withMarker(gameAndRules(task), (marker) => marker.deal(seed, student, cases)) : undefined;
}

/** Throws if a parameter is refused. The input is not read. */
export function parseTask(params: Params, problem: Problem): Task {
  return {
    problem: parseOwnProblem(params, problem),
    rules: parseRules(problem, params),
    input: params.in,
    strict: parseFlag(params, 'strict'),
    seed: params.seed,
    cases: parseNumber(params, 'cases', 1, MOST_CASES),
    title: params.title ?? '',
    note: params.note ?? '',
    due: /^\d{4}-\d\d-\d\d \d\d:\d\d$/.exec(params.due ?? '')?.[0],
    hidesLastHint: parseFlag(params, 'nolasthint'),
  };
}

/** Every parameter but the problem's id. Defaults are left out. */
export function printTask(task: Task): Params {
  const { problem, input, rules, strict, seed, cases, title, note, due, hidesLastHint } = task;
  return {
    in: input,
    rules: printUnless(rules, ''),
    strict: printFlag(strict),
    seed,
    cases: seed === undefined ? undefined : cases?.toString(),
    title: printUnless(title, ''),
    note: printUnless(note, ''),
    due,
    nolasthint: printFlag(hidesLastHint),
    ...printOwnProblem(problem),
  };
}
