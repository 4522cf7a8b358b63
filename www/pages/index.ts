import { parseFlag, sameParams } from '../app/links/params.ts';
import type { Route } from '../app/session/page.ts';
import { savedLinks } from '../app/storage/studentsPage.ts';
import { isStudentsPackage } from '../core/embedded.ts';
import type { Game } from '../features/game/game.ts';
import { allProblems, arenaProblem, CUSTOM, problemOf } from '../features/statement/problem.ts';
import { botPage } from './code/arena/page.tsx';
import { codePage } from './code/page.tsx';
import { homePage } from './home/page.tsx';
import { homeworkPage, tournamentPage } from './homework/page.ts';
import { lessonsPage } from './lessons/page.tsx';
import { playPage } from './play/page.tsx';
import { problemPage } from './problem/page.tsx';
import { teachPage } from './teach/page.tsx';

/** A game's tab in the top bar leads to its stage. */
function gameRoutes(game: Game): Route[] {
  const { id, name, shortName } = game;
  return [
    { id: `${id}/problem`, name, part: { of: id, name: 'part-read' }, start: () => problemPage(problemOf(game)) },
    { id, name, shortName, part: { of: id, name: 'part-play' }, start: () => playPage(game) },
    { id: `${id}/code`, name, part: { of: id, name: 'part-code' }, start: () => codePage(problemOf(game)) },
  ];
}

/** The arena's tab leads to the tournament, which a students' package does not have. */
function arenaRoutes(games: Game[]): Route[] {
  const problem = arenaProblem(games);
  const { id, name } = problem;
  const writing = { of: id, name: 'part-write-bot', shortName: 'part-code' } as const;
  const tournament: Route = {
    id,
    name,
    part: { of: id, name: 'part-tournament', shortName: 'part-tournament-short' },
    start: () => tournamentPage(allProblems(games)),
  };
  return [
    { id: `${id}/problem`, name, part: { of: id, name: 'part-read' }, start: () => problemPage(problem) },
    { id: `${id}/code`, name, part: writing, start: () => botPage(problem) },
    ...(isStudentsPackage ? [] : [tournament]),
  ];
}

/** A teacher's own problem has a tab only in the package that was made for it. */
function ownProblemRoutes(): Route[] {
  const { id } = CUSTOM;
  const under = savedLinks()[0]?.startsWith(`#/${id}/`) ? `${id}/problem` : 'teach';
  const name = 'route-own-problem';
  return [
    { id: `${id}/problem`, name, under, part: { of: id, name: 'part-read' }, start: () => problemPage(CUSTOM) },
    { id: `${id}/code`, name, under, part: { of: id, name: 'part-code' }, start: () => codePage(CUSTOM) },
  ];
}

/** In the order of the top bar. */
export function routesFor(games: Game[]): Route[] {
  const lessons: Route = { id: 'lessons', name: 'route-lessons', start: () => lessonsPage(games) };
  const teachers: Route[] = [
    { id: 'teach', name: 'route-teach', start: () => teachPage(games) },
    { ...lessons, under: 'teach', isMidway: (left) => !sameParams(left, {}) },
    {
      id: 'homework',
      name: 'route-homework',
      under: 'teach',
      isMidway: (left) => parseFlag(left, 'away'),
      start: () => homeworkPage(allProblems(games)),
    },
  ];
  return [
    { id: '', name: 'route-home', start: () => homePage(games) },
    ...games.flatMap(gameRoutes),
    ...arenaRoutes(games),
    ...ownProblemRoutes(),
    ...(isStudentsPackage ? [lessons] : teachers),
  ];
}
