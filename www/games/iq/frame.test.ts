import { expect, test } from 'vitest';
import { everythingIn, open } from '../../../tests/unit/helpers.ts';
import { frame } from './frame.ts';

function screenOf(input, presenting) {
  const page = open('iq', { in: input, at: '1' });
  page.send({ type: 'present', on: presenting });
  page.send({ type: 'peek' });
  const { input: _, ...screen } = page.screen();
  return everythingIn(screen);
}

test('while hidden, games that begin alike differ only in the uncut input, however they end', () => {
  const inputs = ['IQIQIQATTACK3IQIQ', 'IQATTACK1IQIQIQIQ'];
  const screens = (presenting) => inputs.map((input) => screenOf(input, presenting).replace(`"${input.slice(2)}"`, ''));
  expect([false, true].map((presenting) => new Set(screens(presenting)).size)).toEqual([2, 1]);
  expect([false, true].map((presenting) => /peeked|analysis/.test(screens(presenting)[0]))).toEqual([true, false]);
});

const shown = (params, place, question) =>
  frame(open('iq', params).state(), { hidden: true, peeking: false, place, question });

test('a question that chooses for Hong never shows what she does next', () => {
  for (const isOpen of [true, false]) {
    const rests = ['ming', undefined, 'opening', 'fewest', 'sound'].map(
      (ask) => shown({ in: 'IQATTACK1IQ', at: '1' }, 'lesson', { ask, isOpen }).tape.rest,
    );
    expect(rests).toEqual(['ATTACK1IQ', 'ATTACK1IQ', '', '', '']);
  }
});

test('paper, and an open question about Ming, hold none of his gestures', () => {
  const hasHis = (place, isOpen) => {
    const { runs, tape } = shown({ at: '5' }, place, { ask: 'ming', isOpen });
    return JSON.stringify([runs, tape]).includes('DEFEND');
  };
  expect([hasHis('paper', true), hasHis('lesson', true), hasHis('lesson', false)]).toEqual([false, false, true]);
});
