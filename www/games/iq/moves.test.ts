import { expect, test } from 'vitest';
import { everythingIn, open } from '../../../tests/unit/helpers.ts';

const show = (page, gesture) => page.play({ type: 'gesture', gesture });
const waiting = (page) => page.screen().view.frame.waiting;
const TWO = { in: 'IQIQ', opponent: 'human', ming: 'IQDEFEND1', at: '2' };

test('nothing on screen or in the link depends on the secret choice', () => {
  const seen = ['IQ', 'ATTACK1'].map((gesture) => {
    const page = open('iq', { in: 'IQ', opponent: 'human', ming: 'IQ', at: '1' });
    show(page, gesture);
    const chosen = everythingIn([page.screen(), page.params()]);
    page.play({ type: 'handOver' });
    page.send({ type: 'peek' });
    expect(waiting(page)).toBe('hong');
    return chosen + everythingIn([page.screen(), page.params()]);
  });
  expect(seen[0]).toBe(seen[1]);
});

test('each of two people pays from their own energy, and Hong waits to be handed the screen', () => {
  const page = open('iq', TWO);
  show(page, 'ATTACK1');
  expect(waiting(page)).toBe('ming');
  for (const gesture of ['IQ', 'IQ']) show(page, gesture);
  expect(page.params()).toEqual(TWO);
  page.play({ type: 'handOver' });
  for (const gesture of ['ATTACK3', 'ATTACK2']) show(page, gesture);
  expect(page.params()).toEqual({ ...TWO, in: 'IQIQATTACK2', ming: 'IQDEFEND1IQ', at: '3' });
  page.send({ type: 'undo' });
  expect([page.params(), waiting(page)]).toEqual([TWO, 'ming']);
});

test('a secret choice is void after a step, or once the rules put it out of reach', () => {
  for (const intent of [{ type: 'back' }, { type: 'rules', link: 'attack1-cost:2' }]) {
    const page = open('iq', { ...TWO, ming: 'IQIQ', at: '1' });
    show(page, 'ATTACK1');
    expect(waiting(page)).toBe('hand-over');
    page.send(intent);
    expect(waiting(page)).toBe('ming');
  }
});

test('switching off a gesture of the second player ends the game before it, and switching it on restores it', () => {
  const page = open('iq', TWO);
  page.send({ type: 'rules', link: 'defend1:off' });
  expect(page.screen().timeline.length).toBe(1);
  page.send({ type: 'rules', link: '' });
  expect(page.screen().timeline.length).toBe(2);
  for (const bad of [{ rules: 'defend1:off' }, { ming: 'IQX' }]) expect(() => open('iq', { ...TWO, ...bad })).toThrow();
});

test('a watcher replaces the rest of an input only by taking over', () => {
  const page = open('iq', { at: '3' });
  show(page, 'IQ');
  expect(page.params()).toEqual({ at: '3' });
  page.play({ type: 'takeOver' });
  expect(page.params()).toEqual({ in: 'IQATTACK1IQ', seat: 'hong', at: '3' });
});

test('a link to an unfinished game goes on by its keys', () => {
  const page = open('iq', { in: 'IQ', at: '1' });
  show(page, 'ATTACK1');
  expect(page.params()).toEqual({ in: 'IQATTACK1', seat: 'hong', at: '2' });
});

test('the sample is watched against Ming’s own rules, as far as the rules on screen allow', () => {
  const watched = (params) => {
    const page = open('iq', params);
    expect(page.play({ type: 'sample' })).toBeUndefined();
    return page.params();
  };
  expect([watched(TWO), watched({ in: '', opponent: 'solver' })]).toEqual([{}, {}]);
  expect(watched({ in: '', rules: 'attack2:off' })).toEqual({ in: 'IQATTACK1IQIQ', rules: 'attack2:off' });
});
