import { afterEach, describe, expect, test } from 'vitest';
import { lessonOf, toStored } from '../../features/documents/lessons.ts';
import { checklistOf } from '../../features/judging/judging.ts';
import { isAsking, LETTERS, printLesson, timetableOf } from '../../features/lesson/lesson.ts';
import { parseLesson } from '../../features/lesson/read.ts';
import { allGames } from '../../games/index.ts';
import { chosenLocale, hasMessage, LOCALES } from '../../ui/i18n/language.ts';
import { parseProgress, printProgress, step, stopsOf, withAnswer } from './progress.ts';
import { LESSON_LANGUAGES, readyLesson, readyOf } from './ready.ts';
import { openSlides } from './slide.ts';

const readyParts = (part) =>
  allGames().flatMap((game) =>
    LESSON_LANGUAGES.flatMap((language) => readyOf(game, language).filter((ready) => ready.part === part)),
  );
afterEach(() => (chosenLocale.value = ''));

describe.each(readyParts('class'))('the lesson on $game.id in $language', (ready) => {
  test('fills 45 minutes, begins with a level, has the class coding by the fifteenth, and ends with a summary', () => {
    const timetable = timetableOf(readyLesson(ready));
    expect(timetable.at(-1)).toMatchObject({ to: 45, slide: { kind: 'text' } });
    expect(timetable[1].slide.kind).toBe('level');
    expect(timetable.find(({ slide }) => slide?.kind === 'write').from).toBeLessThan(15);
  });

  test('asks for rungs in the order of the checklist, up to its last', () => {
    const topics = checklistOf(ready.game.id).map(({ topic }) => topic);
    const asked = readyLesson(ready).slides.flatMap(({ rung }) => rung ?? []);
    expect(asked).toEqual(topics.filter((topic) => asked.includes(topic)));
    expect(asked.at(-1)).toBe(topics.at(-1));
  });

  test('is the same after a trip through a file or the store, in every language', () => {
    for (const locale of Object.keys(LOCALES)) {
      chosenLocale.value = locale;
      const lesson = readyLesson(ready);
      expect(JSON.parse(printLesson(lesson)).version).toBe(4);
      expect(parseLesson(printLesson(lesson), allGames())).toEqual(lesson);
      expect(lessonOf(toStored(lesson, 1))).toEqual(lesson);
    }
  });
});

describe.each(readyParts('code'))('the questions on code for $game.id in $language', (ready) => {
  test('opens every slide, has a goal for every rung, and is the same after a trip through a file', () => {
    const lesson = readyLesson(ready);
    expect(openSlides(lesson, allGames()).map(Boolean)).toEqual(lesson.slides.map(isAsking));
    const goals = checklistOf(ready.game.id).map(({ topic }) => `lesson-${ready.game.id}-rung-${topic}`);
    expect(goals.filter((id) => !hasMessage(id))).toEqual([]);
    expect(parseLesson(printLesson(lesson), allGames())).toEqual(lesson);
  });

  test('has a run that moves the picture, does not crash, and reveals the line that is to blame', () => {
    const { recording, moment, choices, answer } = readyLesson(ready).slides.find(({ beside }) => beside === 'run');
    expect(recording.fault).toBeUndefined();
    expect(new Set(recording.ends).size).toBeGreaterThan(1);
    expect(choices[LETTERS.indexOf(answer)]).toBe(`Line ${recording.lines[moment]}`);
  });

  test('has a link for every press, and gives a student the score before the last slide', () => {
    const lesson = readyLesson(ready);
    const stops = stopsOf(lesson, true);
    let progress = parseProgress({ mode: 'alone' }, lesson);
    for (const stop of stops) {
      expect(parseProgress(printProgress(progress, lesson), lesson)).toEqual({ ...progress, ...stop });
      const { answer } = lesson.slides[stop.slide];
      progress = stop.stage === 'question' && answer ? withAnswer(progress, answer) : step(progress, lesson, 1);
    }
    expect(stops.slice(-2).map(({ stage }) => stage)).toEqual(['score', 'question']);
  });
});
