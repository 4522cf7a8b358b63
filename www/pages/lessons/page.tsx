import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LESSON_FORMAT } from '../../app/files/formats.ts';
import type { Page, PageProps } from '../../app/session/page.ts';
import type { Game } from '../../features/game/game.ts';
import { printLesson } from '../../features/lesson/lesson.ts';
import { readLesson } from '../../features/lesson/read.ts';
import { locale } from '../../ui/i18n/language.ts';
import { draftName, Editor } from './Editor.tsx';
import { LessonList } from './LessonList.tsx';
import { MyLessons } from './myLessons.ts';
import { Player } from './Player.tsx';
import { readyLesson } from './ready.ts';
import {
  forStudents,
  type LessonsIntent,
  type LessonsState,
  openLessons,
  printLessons,
  updateLessons,
} from './state.ts';
import { Worksheet } from './Worksheet.tsx';
import './lessons.css';
import './player.css';
import './code-slides.css';

export function lessonsPage(games: Game[]): Page<LessonsState, LessonsIntent> {
  const mine = new MyLessons(games);

  function View(props: PageProps<LessonsState, LessonsIntent>) {
    const { state, send } = props;
    const ready = 'ready' in state ? state.ready : undefined;
    const translated = useMemo(() => ready && readyLesson(ready), [ready, locale.value]);
    useLayoutEffect(() => scrollTo(0, 0), [state.view]);
    if (state.view === 'list' || state.view === 'edit') {
      const all = mine.all.value;
      const lesson = state.view === 'edit' && all.find(({ id }) => id === state.id);
      return lesson ? (
        <Editor {...props} {...lesson} games={games} />
      ) : (
        <LessonList games={games} mine={all} removed={mine.lastRemoved()} send={send} />
      );
    }
    const open = { ...state, lesson: translated ?? state.lesson };
    return state.view === 'run' ? (
      <Player open={open} games={games} send={send} />
    ) : (
      <Worksheet open={open} games={games} send={send} />
    );
  }

  return {
    open: (params) => openLessons(params, games, mine),
    print: printLessons,
    update: (state, intent) => updateLessons(state, intent, games, mine),
    resume: (left, isOnScreen) => (isOnScreen ? {} : left),
    holdsUndo: (state, drafts) => state.view === 'edit' && drafts[draftName(state.id)]?.text !== undefined,
    forSharing: (state) => ('source' in state ? printLessons({ ...state, source: forStudents(state) }) : {}),
    fromFile: (saved) => (saved.format === LESSON_FORMAT ? { data: printLesson(readLesson(saved, games)) } : undefined),
    View,
  };
}
