import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LESSON_FORMAT } from '../../app/files/formats.ts';
import type { Page, PageProps } from '../../app/session/page.ts';
import { documents } from '../../app/storage/documents.ts';
import { LESSONS } from '../../features/documents/kinds.ts';
import type { Game } from '../../features/game/game.ts';
import { printLesson } from '../../features/lesson/lesson.ts';
import { readLesson } from '../../features/lesson/read.ts';
import { locale } from '../../ui/i18n/language.ts';
import { draftName, Editor } from './Editor.tsx';
import { LessonList } from './LessonList.tsx';
import { Plan } from './Plan.tsx';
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
  function View(props: PageProps<LessonsState, LessonsIntent>) {
    const { state, send } = props;
    const ready = 'ready' in state ? state.ready : undefined;
    const translated = useMemo(() => ready && readyLesson(ready), [ready, locale.value]);
    useLayoutEffect(() => scrollTo(0, 0), [state.view]);
    if (state.view === 'list' || state.view === 'edit') {
      const stored = state.view === 'edit' && documents.get(LESSONS, state.id);
      return stored ? (
        <Editor {...props} id={state.id} stored={stored} games={games} />
      ) : (
        <LessonList games={games} send={send} />
      );
    }
    const open = { ...state, lesson: translated ?? state.lesson };
    if (state.view === 'plan') return <Plan open={open} games={games} send={send} />;
    return state.view === 'run' ? (
      <Player open={open} games={games} presenting={props.presenting} send={send} />
    ) : (
      <Worksheet open={open} games={games} send={send} />
    );
  }

  return {
    open: (params) => openLessons(params, games),
    print: printLessons,
    update: (state, intent) => updateLessons(state, intent, games),
    resume: (left, isOnScreen) => (isOnScreen ? {} : left),
    documentOf: (state) => (state.view === 'edit' ? state.id : state.view),
    holdsUndo: (state, drafts) =>
      'source' in state || (state.view === 'edit' && drafts[draftName(state.id)]?.text !== undefined),
    forSharing: (state) =>
      'source' in state ? printLessons({ ...state, source: forStudents(state), level: undefined }) : {},
    fromFile(saved) {
      if (saved.format !== LESSON_FORMAT) return undefined;
      return { data: printLesson(readLesson(saved, games)), mode: saved.forStudents ? 'alone' : undefined };
    },
    View,
  };
}
