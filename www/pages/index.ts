import type { Route } from '../app/session/page.ts';
import type { Game } from '../features/game/game.ts';
import { allProblems, problemOf } from '../features/statement/problem.ts';
import { codePage } from './code/page.tsx';
import { homePage } from './home/page.tsx';
import { homeworkPage } from './homework/page.ts';
import { lessonsPage } from './lessons/page.tsx';
import { playPage } from './play/page.tsx';
import { problemPage } from './problem/page.tsx';

/** A game's tab in the top bar leads to its stage. */
function gameRoutes(game: Game): Route[] {
  const { id, name, shortName } = game;
  return [
    { id: `${id}/problem`, name, part: { of: id, name: 'part-read' }, start: () => problemPage(problemOf(game)) },
    { id, name, shortName, part: { of: id, name: 'part-play' }, start: () => playPage(game) },
    { id: `${id}/code`, name, part: { of: id, name: 'part-code' }, start: () => codePage(problemOf(game)) },
  ];
}

/** In the order of the top bar. */
export function routesFor(games: Game[]): Route[] {
  return [
    { id: '', name: 'route-home', start: () => homePage(games) },
    ...games.flatMap(gameRoutes),
    { id: 'lessons', name: 'route-lessons', start: () => lessonsPage(games) },
    { id: 'homework', name: 'route-homework', start: () => homeworkPage(allProblems(games)) },
  ];
}
