import { type Params, parseChoice, parseFlag, parseNumber, printFlag, printUnless } from '../../../app/links/params.ts';
import type { GameAndRules } from '../../../features/judging/marker.ts';
import { type Problem, parseRules } from '../../../features/statement/problem.ts';
import { t } from '../../../ui/i18n/language.ts';

export const MOST_CASES = 100;

/** The class list belongs to it too, but is in no link. */
export interface Assignment {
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
}

export const titleOf = (assignment: Assignment): string => assignment.title.trim() || t(assignment.problem.name);

export const gameAndRules = (assignment: Assignment): GameAndRules => ({
  game: assignment.problem.id,
  rules: assignment.rules,
});

/** Whether it has a text to hand in, and not only a program. */
export const hasAnswers = ({ problem }: Assignment): boolean => !!problem.answer;

export const inputOf = ({ input, problem }: Assignment): string => input ?? problem.sample;

/** Throws if the problem or the rules are refused. */
export function parseAssignment(params: Params, problems: Problem[]): Assignment {
  const id = parseChoice(
    params,
    'game',
    problems.map(({ id }) => id),
  );
  const problem = problems.find((problem) => problem.id === id) as Problem;
  return {
    problem,
    rules: parseRules(problem, params),
    input: params.in,
    strict: parseFlag(params, 'strict'),
    seed: params.seed,
    cases: parseNumber(params, 'cases', 1, MOST_CASES),
    title: params.title ?? '',
    note: params.note ?? '',
  };
}

/** Every parameter but the problem. Defaults are left out. */
export function printSettings({ input, rules, strict, seed, cases, title, note }: Assignment): Params {
  return {
    in: input,
    rules: printUnless(rules, ''),
    strict: printFlag(strict),
    seed,
    cases: seed === undefined ? undefined : cases?.toString(),
    title: printUnless(title, ''),
    note: printUnless(note, ''),
  };
}

export const printAssignment = (assignment: Assignment): Params => ({
  game: assignment.problem.id,
  ...printSettings(assignment),
});
