import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';
import { shotOf } from './camera.ts';

const corridor = (close, focus) => ({ min: 1, max: 19, cells: 19, strides: [1, 2], close, focus });
const frames = (params) =>
  Array.from({ length: 41 }, (_, at) => open('duel', { ...params, at: String(at) }).screen().view.frame);
const isInView = ({ first, last }, cell) => first <= cell && cell <= last;

test('whatever the sentence names is in view, close up for a bounce or a fight', () => {
  for (const close of [7, 9]) {
    for (const frame of [...frames({}), ...frames({ in: '40 X 18 1 1 100 Z 2 1 1 100' })]) {
      const { highlight, fight } = frame.step;
      const shot = shotOf(frame, corridor(close));
      const named = ['x', 'z', 'cell', 'from', 'wall', 'to'].flatMap((field) => highlight[field] ?? []);
      expect(
        named.filter((cell) => !isInView(shot, cell)),
        JSON.stringify(highlight),
      ).toEqual([]);
      if (fight || highlight.kind === 'bounce') expect(shot.last - shot.first).toBeLessThan(close);
    }
  }
});

test('the hero that a question is about is in view, however far off the other is', () => {
  for (const frame of frames({})) {
    const shot = shotOf(frame, corridor(7, 1));
    expect([shot.last - shot.first < 7, isInView(shot, frame.step.after[1].cell)]).toEqual([true, true]);
  }
});
