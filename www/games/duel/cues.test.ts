import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';
import { cuesOf } from './cues.ts';
import { poseAt } from './pose.ts';
import { shownAt } from './timing.ts';

const stepAt = (at) => open('duel', { at: String(at) }).screen().view.frame.step;
const sounds = (showing) =>
  cuesOf(showing)
    .sort(([a], [b]) => a - b)
    .map(([, sound]) => sound);

test('a held fight keeps the sounds of its move for the next step', () => {
  expect(sounds({ step: stepAt(8), held: false })).toEqual(['leap', 'throw', 'hit', 'leap', 'step']);
  expect(sounds({ step: stepAt(8), held: true })).toEqual(['leap', 'throw', 'hit']);
  expect(sounds({ step: stepAt(9), held: true, unfinished: stepAt(8) })).toEqual(['leap', 'step', 'leap', 'step']);
});

test('a bounce and a fall are heard', () => {
  expect(sounds({ step: stepAt(5), held: true })).toContain('bounce');
  expect(sounds({ step: stepAt(34), held: true }).at(-1)).toBe('fall');
});

test('a hit is heard as it is seen', () => {
  for (const held of [true, false]) {
    const showing = { step: stepAt(20), held, unfinished: stepAt(8) };
    const [at] = cuesOf(showing).find(([, sound]) => sound === 'hit');
    const hurt = (progress) => poseAt(showing.step, shownAt(showing, progress).progress, 19).heroes[0].hurt;
    expect([at - 0.001, at + 0.001].map(hurt)).toEqual([0, 1]);
  }
});
