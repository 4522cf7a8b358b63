import { expect, test } from 'vitest';
import { everythingIn, open } from '../../../tests/unit/helpers.ts';
import { game } from './index.ts';

test('while hidden, a frame holds no later step and nothing to work the outcome out from', () => {
  const frameOf = (params) => open('duel', { at: '7', vs: 'wall:stop', ...params }).screen().view.frame;
  const [shown, hidden] = [frameOf({}), frameOf({ predict: '1' })];
  expect([shown, hidden].map(({ paths }) => paths.moments().at(-1).step.number)).toEqual([40, 7]);
  expect([shown, hidden].map((frame) => /"blows"/.test(everythingIn(frame)))).toEqual([true, false]);
});

test('a second run is said to walk on the board that it is drawn on', () => {
  const page = open('duel', { rules: 'cells:21', vs: 'wall:stop' });
  expect(page.screen().view.rules.names[1]).not.toContain('Cells');
});

test('a life below 0 is a choice like any other number', () => {
  expect(['-10', '7'].map(game.choiceLabel)).toEqual([undefined, undefined]);
});
