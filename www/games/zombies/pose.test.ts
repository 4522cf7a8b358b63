import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';
import { COLUMN_WAVE, crowdSize, poseAt, squareAt } from './pose.ts';

function billy(params, presenting = false) {
  const page = open('zombies', params);
  page.send({ type: 'present', on: presenting });
  return [0.2, 0.5, 1].map((progress) => poseAt('second', page.screen().view.frame, progress));
}

test('where the row meets the column, zombies flinch at one wave and fall at the next', () => {
  const [cell, shot] = [
    { row: 2, column: 2, state: 'killed-first' },
    { player: 'first', number: 2 },
  ];
  const states = [0, COLUMN_WAVE, 1].map((progress) => squareAt(cell, 'open', shot, 3, progress).state);
  expect(states).toEqual(['open', 'hit-first', 'killed-first']);
});

test('Billy takes the best pick and a blunder alike if they kill as many', () => {
  // Picking 1 is best, and picking 2 is not. Each kills 4.
  const after = (picks) => billy({ in: '3 4 0 6 0 4 0 0 0 1', picks, at: '1' });
  expect(after('1')).toEqual(after('2'));
  expect(after('1')[2]).toMatchObject({ face: 'worried', thought: 1 });
  expect(billy({ in: '2 0 0 0 1', picks: '1', at: '1' })[2].face).toBe('glad');
});

test('Billy gloats if his reply kills more than your pick did, and sulks if it kills fewer', () => {
  const moods = ['1 0 0 0 2 0 0 0 0', '2 0 0 0 1 0 0 0 0', '1 0 0 0 1 0 0 0 0'].map((cells) =>
    billy({ in: `3 ${cells}`, picks: '1,2' }).map(({ mood }) => mood),
  );
  expect(moods).toEqual(['gloating', 'sulking', undefined].map((mood) => [undefined, undefined, mood]));
});

test('at the end Billy laughs if you fall short of K, unless K is hidden', () => {
  const face = (picks, presenting) => billy({ picks }, presenting)[2].face;
  expect([face('1,3,2'), face('2,1,3'), face('2,1,3', true)]).toEqual(['sad', 'laughing', 'sad']);
});

test('single digits are drawn exactly, and a crowd is never empty or larger than its count', () => {
  expect([crowdSize(7, 9), crowdSize(0, 1000), crowdSize(1, 1000), crowdSize(1000, 1000)]).toEqual([7, 0, 1, 5]);
});
