import { afterEach, describe, expect, test } from 'vitest';
import { checklistOf } from '../../features/judging/judging.ts';
import { isAsking, LETTERS, printLesson } from '../../features/lesson/lesson.ts';
import { parseLesson } from '../../features/lesson/read.ts';
import { allGames } from '../../games/index.ts';
import { chosenLocale, hasMessage, LOCALES } from '../../ui/i18n/language.ts';
import { parseProgress, printProgress, step, stopsOf, withAnswer } from './progress.ts';
import { LESSON_LANGUAGES, readyLesson } from './ready.ts';
import { openSlides } from './slide.ts';

const games = allGames().filter(({ codeLesson }) => codeLesson);
const seconds = games.flatMap((game) => LESSON_LANGUAGES.map((language) => ({ game, language })));

afterEach(() => (chosenLocale.value = ''));

describe.each(seconds)('the second lesson on $game.id in $language', (ready) => {
  test('fills 45 minutes with the first, in every language', () => {
    for (const locale of Object.keys(LOCALES)) {
      chosenLocale.value = locale;
      const slides = [{ game: ready.game }, ready].flatMap((one) => readyLesson(one).slides);
      const minutes = slides.map(({ note }) => Number(/(\d+) (min|分)/.exec(note)[1]));
      expect(
        minutes.reduce((a, b) => a + b),
        locale,
      ).toBe(45);
    }
  });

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
