import type { Game } from '../shell/game/game.ts';
import type { Page } from '../shell/session/page.ts';
import { homeworkPage } from './homework/page.ts';
import { AddToLesson } from './lessons/AddToLesson.tsx';
import { MyLesson } from './lessons/myLesson.ts';
import { lessonsPage } from './lessons/page.tsx';
import { playPages } from './play/page.tsx';

/** In the order of the top bar. The first is the first screen. */
export function pagesFor(games: Game[]): Page[] {
  const mine = new MyLesson(games);
  return [
    ...playPages(games, ({ state, drafts, send }) => (
      <AddToLesson
        game={state.game}
        position={state}
        onAdd={(slide) => mine.append({ title: '', slides: [slide] })}
        drafts={drafts}
        send={send}
      />
    )),
    lessonsPage(games, mine),
    homeworkPage(games),
  ];
}
