import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';

const visit = (page, route) => page.send({ type: 'visit', route }) ?? page.params().rules;
const routeOf = (page) => page.session.current.value.page.id;

test('Read, Play and Code pass their rules on, and their return to the problem’s', () => {
  const page = open('duel/problem', { rules: 'cells:21' });
  expect(['duel', 'iq', 'iq/code', 'duel/code'].map((route) => visit(page, route))).toEqual([
    'cells:21',
    undefined,
    undefined,
    'cells:21',
  ]);
  visit(page, 'duel');
  page.send({ type: 'reset' });
  expect(['duel/problem', 'duel/code'].map((route) => visit(page, route))).toEqual([undefined, undefined]);
});

test('a page that takes other rules keeps its input, and the sample is made to fit a short corridor', () => {
  const input = '3 X 1 1 1 1 Z 2 1 1 1';
  const page = open('duel', { in: input });
  page.session.follow({ route: 'duel/code', params: { rules: 'cells:5' } });
  expect([visit(page, 'duel'), page.params().in]).toEqual(['cells:5', input]);
  expect(visit(open('duel/problem', { rules: 'cells:5' }), 'duel')).toBe('cells:5');
});

test.each([
  ['', 'iq'],
  ['lessons', 'iq'],
  ['teach', 'iq'],
  ['zombies', 'iq'],
  ['duel/code', 'iq'],
  ['iq/problem', 'iq/problem'],
  ['iq/code', 'iq/code'],
])('a rules file on “%s” opens %s under its rules, and a bad one changes nothing', (from, to) => {
  const page = open(from);
  const give = (setting) => page.send({ type: 'rulesFile', text: `leitai-rules 1\ngame: iq\n${setting}` });
  expect([give('cells: 5').cause.kind, routeOf(page)]).toEqual(['unknown-setting', from]);
  expect([give('rule3: off'), routeOf(page), page.params().rules]).toEqual([undefined, to, 'rule3:off']);
});
