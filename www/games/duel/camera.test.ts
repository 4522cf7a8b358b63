import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';
import { needsCamera, shotOf } from './camera.ts';

const WHOLE = { first: 1, last: 19 };
const frames = (params) =>
  Array.from({ length: 41 }, (_, at) => open('duel', { ...params, at: String(at) }).screen().view.frame);

test('both heroes are in view with whatever the sentence names, close up for a fight', () => {
  for (const params of [{}, { in: '40 X 18 1 1 100 Z 2 1 1 100' }, { vs: 'wall:turn-first' }]) {
    for (const frame of frames(params)) {
      const { highlight, fight, after } = frame.step;
      const { first, last } = shotOf(frame, WHOLE);
      const named = ['x', 'z', 'cell', 'from', 'wall', 'to'].flatMap((field) => highlight[field] ?? []);
      const heroes = [...after, ...(frame.compared?.step.after ?? [])].map(({ cell }) => cell);
      expect(
        [...named, ...heroes].filter((cell) => cell < first || cell > last),
        JSON.stringify(highlight),
      ).toEqual([]);
      if (fight && !frame.compared) expect(last - first).toBeLessThan(7);
    }
  }
});

test('only a phone or a very long board needs the camera', () => {
  expect([360, 700].map((width) => needsCamera(WHOLE, width))).toEqual([true, false]);
  expect(needsCamera({ first: 1, last: 60 }, 1366)).toBe(true);
});
