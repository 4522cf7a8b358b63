import { expect, test } from 'vitest';
import { impactAt, poseAt } from './pose.ts';

test('each part of a turn waits for the one before', () => {
  for (let progress = 0; progress <= 1; progress += 0.01) {
    const parts = Object.values(poseAt(progress, true));
    for (let i = 1; i < parts.length; i++) if (parts[i] > 0) expect(parts[i - 1]).toBe(1);
  }
  expect(Object.values(poseAt(0, true))).toEqual([0, 0, 0, 0, 0]);
  expect(Object.values(poseAt(1, true))).toEqual([1, 1, 1, 1, 1]);
});

test('with no tape, no time goes to cutting', () => {
  expect([true, false].map((hasTape) => poseAt(0.4, hasTape).shown)).toEqual([0, 1]);
});

test('a hit lands nearer to its target than a block does', () => {
  const order = ['hong-kills', 'ming-blocks', 'cancel', 'hong-blocks', 'ming-kills'];
  const impacts = order.map((clash) => impactAt(clash, 180));
  expect(impacts).toEqual([...new Set(impacts)].sort((a, b) => a - b));
});
