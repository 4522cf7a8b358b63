import { expect, test } from 'vitest';
import { moved, settle, WHOLE } from './camera.ts';

const EXTENT = { n: 1000, width: 800, height: 500 };

test('the whole board is centred, and zooming keeps the cell under the pointer', () => {
  const whole = settle(WHOLE, EXTENT);
  expect(whole).toEqual({ left: -300, top: 0, scale: 0.5 });
  const { left, top, scale } = moved(whole, EXTENT, 8, 300, 200);
  expect([left + 300 / scale, top + 200 / scale, scale]).toEqual([300, 400, 4]);
});

test('the board cannot be dragged out of sight', () => {
  expect(moved({ left: 0, top: 0, scale: 4 }, EXTENT, 1, 0, 0, -1e6, 1e6)).toEqual({ left: 800, top: 0, scale: 4 });
});
