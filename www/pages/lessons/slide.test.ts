import { describe, expect, test } from 'vitest';
import { allGames } from '../../games/index.ts';
import { parseProgress, printProgress, step, stopsOf, withAnswer, withHands } from './progress.ts';
import { readyLesson } from './ready.ts';
import { choicesOf, leakOf, openSlides } from './slide.ts';

const leaks = (lesson) => openSlides(lesson, allGames()).map((_, i, all) => leakOf(all, i));

describe.each(allGames().filter(({ questions }) => questions))('the questions on $id', (game) => {
  test('has one right choice to each question, among up to four', () => {
    const lesson = readyLesson({ game, part: 'questions' });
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
    expect(leaks(readyLesson({ game, part: 'questions' })).filter(Boolean)).toEqual([]);
  });

  test('has a link for every press, with the hands and the answers so far', () => {
    const lesson = readyLesson({ game, part: 'questions' });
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

test('a reveal plays the answer, and not the moves that the input goes on with', () => {
  const revealed = (game, params, ask) => openSlides({ slides: [{ game, params, ask }] }, allGames())[0].after;
  const sloppy = { picks: '2,1,3', at: '0' };
  const margin = revealed('zombies', sloppy, 'margin');
  expect(margin.model.core().moment(margin.at).margin).toBe(9);
  expect(revealed('zombies', sloppy, 'best').model.picks[0]).toBe(1);
  const fewest = revealed('iq', { at: '0' }, 'fewest');
  expect([fewest.at, fewest.model.summary.ending]).toEqual([4, 'HONG']);
});
