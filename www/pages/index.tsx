import type { Page } from '../app/session/page.ts';
import type { Game } from '../features/game/game.ts';
import { allProblems } from '../features/statement/problem.ts';
import { codePage } from './code/page.tsx';
import { homePage } from './home/page.tsx';
import { homeworkPage } from './homework/page.ts';
import { MyLessons } from './lessons/myLessons.ts';
import { lessonsPage } from './lessons/page.tsx';
import { playPage } from './play/page.tsx';
import { problemPage } from './problem/page.tsx';

/** In the order of the top bar. */
export function pagesFor(games: Game[]): Page[] {
  const problems = allProblems(games);
  return [
    homePage(games),
    // A problem's tab in the top bar leads to its stage.
    ...problems.flatMap((problem): Page[] =>
      problem.stage ? [problemPage(problem), playPage(problem.stage), codePage(problem)] : [],
    ),
    lessonsPage(games, new MyLessons(games)),
    homeworkPage(problems),
  ];
}
