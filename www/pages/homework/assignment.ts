// What a class is set, as a link and a file hold it. docs/formats.md has both.
import { CUSTOM, gameInfo, parseRules } from '../../shell/core/games.ts';
import type { Game } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import { type Params, parseChoice, parseFlag, parseNumber, printFlag, printUnless } from '../../shell/url/params.ts';
import type { GameAndRules } from './marker.ts';

export const MOST_CASES = 100;

/** The class list belongs to it too, but is in no link. */
export interface Assignment {
  /** Nothing for the teacher's own problem. */
  game: Game | undefined;
  /** As a link holds them. */
  rules: string;
  /** Nothing for the sample. */
  input: string | undefined;
  strict: boolean;
  /** The class seed, if inputs were dealt. */
  seed: string | undefined;
  /** In each dealt input. Nothing for as many as the first release dealt. */
  cases: number | undefined;
  title: string;
  /** The teacher's own words on the sheet. */
  note: string;
}

export const problemOf = ({ game }: Pick<Assignment, 'game'>): string => game?.id ?? CUSTOM;

export const nameOf = ({ game }: Pick<Assignment, 'game'>): string => t(game?.name ?? 'game-custom');

export const titleOf = (assignment: Assignment): string => assignment.title.trim() || nameOf(assignment);

export const gameAndRules = (assignment: Assignment): GameAndRules => ({
  game: problemOf(assignment),
  rules: assignment.rules,
});

/** Whether it has a text to hand in, and not only a program. */
export const hasAnswers = ({ game }: Pick<Assignment, 'game'>): boolean => !!game && 'output' in game.homework;

export const inputOf = ({ input, game }: Assignment): string => input ?? (game ? gameInfo(game.id).sample : '');

/** Throws if the game or the rules are refused. */
export function parseAssignment(params: Params, games: Game[]): Assignment {
  const id = parseChoice(params, 'game', [...games.map((game) => game.id), CUSTOM]);
  const game = games.find((own) => own.id === id);
  return {
    game,
    rules: game ? parseRules(id, params) : '',
    input: params.in,
    strict: parseFlag(params, 'strict'),
    seed: params.seed,
    cases: parseNumber(params, 'cases', 1, MOST_CASES),
    title: params.title ?? '',
    note: params.note ?? '',
  };
}

/** All but the game. Each is left out where it is as usual. */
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

export const printAssignment = (own: Assignment): Params => ({ game: problemOf(own), ...printSettings(own) });
