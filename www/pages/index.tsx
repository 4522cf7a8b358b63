import type { Game } from '../shell/game/game.ts';
import type { Page } from '../shell/session/page.ts';
import { codePage } from './code/page.tsx';
import { homePage } from './home/page.tsx';
import { homeworkPage } from './homework/page.ts';
import { MyLessons } from './lessons/myLessons.ts';
import { lessonsPage } from './lessons/page.tsx';
import { playPage } from './play/page.tsx';
import { problemPage } from './problem/page.tsx';

/** In the order of the top bar. */
export function pagesFor(games: Game[]): Page[] {
  return [
    homePage(games),
    ...games.flatMap((game) => [problemPage(game), playPage(game), codePage(game)]),
    lessonsPage(games, new MyLessons(games)),
    homeworkPage(games),
  ];
}
