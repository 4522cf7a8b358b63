import { expect, test } from 'vitest';
import { range } from '../../ui/numbers.ts';
import { cuesOf } from './cues.ts';
import { beatOf, fateOf, impactAt, MOMENTS, poseAt } from './pose.ts';
import { GESTURES } from './scene.ts';
import { actingAt } from './stance.ts';

test('each part of a turn waits for the one before', () => {
  for (let progress = 0; progress <= 1; progress += 0.01) {
    const parts = Object.values(poseAt(progress, true));
    for (let i = 1; i < parts.length; i++) if (parts[i] > 0) expect(parts[i - 1]).toBe(1);
  }
  expect(Object.values(poseAt(0, true))).toEqual([0, 0, 0, 0, 0, 0, 0]);
  expect(Object.values(poseAt(1, true))).toEqual([1, 1, 1, 1, 1, 1, 1]);
});

test('with no tape, no time goes to cutting', () => {
  expect([true, false].map((hasTape) => poseAt(0.55, hasTape).shown)).toEqual([0, 1]);
});

test('a hit lands nearer to its target than a block does', () => {
  const order = ['hong-kills', 'ming-blocks', 'cancel', 'hong-blocks', 'ming-kills'];
  const impacts = order.map((clash) => impactAt(clash, 180));
  expect(impacts).toEqual([...new Set(impacts)].sort((a, b) => a - b));
});

test('three, two and one are each called and sounded, with or without a tape', () => {
  for (const hasTape of [true, false]) {
    const counts = cuesOf({ clash: 'calm' }, hasTape).filter(([, sound]) => sound === 'count');
    expect(counts.map(([at]) => beatOf(poseAt(at, hasTape)).number)).toEqual([3, 2, 1]);
  }
});

test('no child gives a gesture away during the count', () => {
  for (const part of range(0, 19)) {
    const pose = poseAt((part / 20) * MOMENTS.show, false);
    for (const gesture of GESTURES) expect(actingAt(gesture, 'falls', pose)).toEqual(actingAt('IQ', 'safe', pose));
  }
});

test('the still at the end of a turn shows on both faces what happened', () => {
  const faces = (clash) =>
    ['ming', 'hong'].map((who) => actingAt('ATTACK1', fateOf(who, clash), poseAt(1, false)).expression);
  expect(faces('hong-kills')).toEqual(['dizzy', 'glad']);
  expect(faces('ming-blocks')).toEqual(['smug', 'surprised']);
  expect(faces('cancel')).toEqual(['surprised', 'surprised']);
});
