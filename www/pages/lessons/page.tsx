import { useMemo } from 'preact/hooks';
import { LESSON_FORMAT } from '../../shell/files/formats.ts';
import type { Game } from '../../shell/game/game.ts';
import { language } from '../../shell/i18n/language.ts';
import type { Page, PageProps } from '../../shell/session/page.ts';
import { Editor } from './Editor.tsx';
import { LessonList } from './LessonList.tsx';
import { printLesson, readLesson, readyLesson } from './lesson.ts';
import type { MyLesson } from './myLesson.ts';
import { Player } from './Player.tsx';
import { type LessonsIntent, type LessonsState, openLessons, printLessons, updateLessons } from './state.ts';
import { Worksheet } from './Worksheet.tsx';
import './lessons.css';

export function lessonsPage(games: Game[], mine: MyLesson): Page<LessonsState, LessonsIntent> {
  function View({ state, send }: PageProps<LessonsState, LessonsIntent>) {
    const source = state?.source;
    const lesson = useMemo(
      () => (source?.ready ? readyLesson(source.ready) : source?.lesson),
      [source, language.value],
    );
    if (!state || !lesson) {
      return (
        <LessonList games={games} send={send}>
          <Editor lesson={mine.lesson.value} isStored={mine.isStored.value} games={games} send={send} />
        </LessonList>
      );
    }
    if (state.medium === 'class') {
      const canCopy = !state.source.ready && state.source.data !== printLesson(mine.lesson.value);
      return <Player lesson={lesson} open={state} canCopy={canCopy} games={games} send={send} />;
    }
    return <Worksheet lesson={lesson} isKey={state.medium === 'key'} games={games} send={send} />;
  }

  return {
    id: 'lessons',
    name: 'route-lessons',
    open: (params) => openLessons(params, games),
    print: printLessons,
    update: (state, intent) => updateLessons(state, intent, games, mine),
    resume: (left, isOnScreen) => (isOnScreen || (left.data !== undefined && mine.isStale(left.data)) ? {} : left),
    fromFile: (saved) => (saved.format === LESSON_FORMAT ? { data: printLesson(readLesson(saved, games)) } : undefined),
    View,
  };
}
