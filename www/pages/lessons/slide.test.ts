import { describe, expect, test } from 'vitest';
import { allGames } from '../../games/index.ts';
import { parseProgress, printProgress, step, stopsOf, withAnswer, withHands } from './progress.ts';
import { readyLesson } from './ready.ts';
import { choicesOf, leakOf, openSlides } from './slide.ts';

const leaks = (lesson) => openSlides(lesson, allGames()).map((_, i, all) => leakOf(all, i));

describe.each(allGames().filter(({ lesson }) => lesson))('the ready lesson on $id', (game) => {
  test('has one right choice to each question, among up to four', () => {
    const lesson = readyLesson({ game });
    for (const [i, opened] of openSlides(lesson, allGames()).entries()) {
      const choices = choicesOf(lesson.slides[i], opened);
      expect(opened.marked?.poll.unfair, `question ${i + 1}`).toBeUndefined();
      expect(
        choices.filter(({ isRight }) => isRight),
        `question ${i + 1}`,
      ).toHaveLength(1);
      expect([2, 3, 4]).toContain(choices.length);
    }
  });

  test('plays past no other question', () => {
    expect(leaks(readyLesson({ game })).filter(Boolean)).toEqual([]);
  });

  test('has a link for every press, with the hands and the answers so far', () => {
    const lesson = readyLesson({ game });
    for (const mode of [undefined, 'alone']) {
      let progress = parseProgress({ mode }, lesson);
      for (const stop of stopsOf(lesson, !!mode)) {
        expect(progress).toMatchObject(stop);
        const link = printProgress(progress, lesson);
        expect(printProgress(parseProgress(link, lesson), lesson)).toEqual(link);
        expect(parseProgress(link, lesson)).toMatchObject(stop);
        const isAsked = stop.stage === 'question' && stop.slide % 2;
        if (isAsked && mode) progress = withAnswer(progress, 'B');
        else progress = step(isAsked ? withHands(progress, 2, 7) : progress, lesson, 1);
      }
      const { hands, answers } = printProgress(progress, lesson);
      expect(hands ?? answers).toBe(mode ? '-B-B-B-B' : ',0.0.7.0,,0.0.7.0,,0.0.7.0,,0.0.7.0');
    }
  });
});

test('a picture that shows what another question asks is found', () => {
  const lessonAt = (...steps) => ({ slides: steps.map((at) => ({ game: 'duel', params: { at }, ask: 'z-cell' })) });
  expect(leaks(lessonAt('4', '4'))).toEqual([undefined, { by: 0, onPaper: false }]);
  expect(leaks(lessonAt('4', '5'))).toEqual([{ by: 1, onPaper: true }, undefined]);
});
