// What is set and judged. Its statement is its messages `problem-<id>-<part>`, and its starters lie in games/<id>/.
import { arenaInfo } from '../../core/core.ts';
import { gameInfo, rulesOf } from '../../core/games.ts';
import { ARENA_ID } from '../../runners/base/source.ts';
import type { Label } from '../../ui/i18n/language.ts';
import type { AnswerWords, Game } from '../game/game.ts';
import { describeRules } from '../game/rules.ts';
import type { OwnProblem } from './ownProblem.ts';

export interface Problem {
  /** What the core, links and storage call it. */
  id: string;
  name: Label;
  sample: string;
  /** Whether a teacher can change its rules. */
  hasRules: boolean;
  /** For a program that plays against a referee: the header through which it does. */
  header?: string | undefined;
  /** For a problem whose output can be handed in, and not only a program. */
  answer?: AnswerWords | undefined;
  /** The core makes its tests, or the teacher gives them, or its programs are tried on each other. */
  tests: { from: 'core'; about: Label } | { from: 'teacher' } | { from: 'arena' };
  /** The game that draws a run of the problem. */
  stage?: Game | undefined;
  /** What its statement may quote, if not its game's rules in force. */
  figures?(): object;
  /** For a teacher's own problem, once a link has brought it. */
  own?: OwnProblem;
}

export const CUSTOM: Problem = {
  id: 'custom',
  name: 'game-custom',
  sample: '',
  hasRules: false,
  tests: { from: 'teacher' },
};

export function problemOf(game: Game): Problem {
  const { id, name, homework } = game;
  const { sample, hasRules, header } = gameInfo(id);
  const [answer, about] = 'output' in homework ? [homework, 'tests-about' as const] : [undefined, homework.about];
  return {
    id,
    name,
    sample,
    hasRules,
    header,
    answer,
    tests: { from: 'core', about },
    stage: game,
  };
}

/** Writing a bot for the game that has an arena. */
export function arenaProblem(games: Game[]): Problem {
  const stage = games.find(({ arena }) => arena);
  const figures = () => {
    const { rules, games, turns, limits } = arenaInfo();
    return { games, turns, ...limits, ...stage?.statementWords?.({ game: stage, link: rules }) };
  };
  return { id: ARENA_ID, name: 'route-arena', sample: '', hasRules: false, tests: { from: 'arena' }, stage, figures };
}

export const isArena = ({ tests }: Problem): boolean => tests.from === 'arena';

/** Whether its program plays against somebody, so that nothing happens on the stage until it has made its move. */
export const isLive = (problem: Problem): boolean => !!problem.header || isArena(problem);

/** Whether it has a page on which to play it. The arena only borrows a game's stage. */
export const hasPlay = ({ id, stage }: Problem): boolean => stage?.id === id;

/** In the order of the menu. */
export const allProblems = (games: Game[]): Problem[] => [...games.map(problemOf), arenaProblem(games), CUSTOM];

/** A link's `rules`, for a page that only passes them on. Throws if they are refused. */
export function parseRules({ id, hasRules }: Problem, { rules }: { rules?: string | undefined }): string {
  return rules && hasRules ? rulesOf(id, rules).link : '';
}

/** How a teacher's rules differ from the problem's own, in its stage's words. */
export function changedRules({ stage }: Problem, rules: string): string[] {
  return stage && rules ? describeRules(stage, '', rules) : [];
}
