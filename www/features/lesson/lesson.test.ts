import { beforeEach, expect, test } from 'vitest';
import { freshStorage, open } from '../../../tests/unit/helpers.ts';
import { attempt } from '../../core/errors.ts';
import { allGames } from '../../games/index.ts';
import { printLesson } from './lesson.ts';
import { inOrder, shuffled } from './order.ts';
import { parseLesson } from './read.ts';

const words = { question: 'Which?', reason: '', note: '' };
const question = { game: 'duel', params: {}, ask: 'z-cell', ...words };
const text = { kind: 'text', heading: 'Hello', text: '', note: '' };
const code = {
  kind: 'code',
  game: 'duel',
  language: 'c',
  code: 'x = ___;',
  params: {},
  choices: ['1', '2'],
  answer: 'B',
  ...words,
};
const order = { ...code, kind: 'order', code: '', answer: 'BA' };
const snapshotWith = (value) => ({ calls: [{ name: '', depth: 0, line: 1, variables: [['x', value]] }] });
const recording = { lines: [1, 1], snapshots: ['1', { around: ['[', ']'], items: [null] }].map(snapshotWith) };
const run = { ...code, code: 'x = 1;', beside: 'run', recording, moment: 1 };
const write = { ...text, kind: 'write', game: 'iq', language: 'python' };

beforeEach(freshStorage);

test('a lesson is written in the oldest version that holds it', () => {
  const versionOf = (slide) => JSON.parse(printLesson({ title: '', slides: [slide, question] })).version;
  expect([question, text, code, order, write].map(versionOf)).toEqual([1, 2, 3, 3, 3]);
});

test('a code slide that could not be answered is damaged', () => {
  const refusal = (slide) =>
    attempt(() => parseLesson(printLesson({ title: '', slides: [text, slide] }), allGames())).error;
  expect([code, order, write, run].filter(refusal)).toEqual([]);
  const recorded = (changes) => ({ ...run, moment: 0, recording: { ...recording, ...changes } });
  const nested = (depth) => (depth ? { around: ['[', ']'], items: [nested(depth - 1)] } : '0');
  const holding = (value) => recorded({ lines: [1], snapshots: [snapshotWith(value)] });
  expect([recorded({ ends: [0, 2], fault: 'It stops.' }), holding(nested(8))].filter(refusal)).toEqual([]);
  for (const slide of [
    { ...code, answer: 'C' },
    { ...code, answer: undefined },
    { ...code, choices: ['1'], answer: 'A' },
    { ...code, language: 'java' },
    { ...code, code: 5 },
    { ...code, lit: '1' },
    { ...code, beside: 'left' },
    { ...order, answer: 'BB' },
    { ...order, choices: [...'abcdefghi'], answer: 'IABCDEFGH' },
    { ...write, game: 'chess' },
    { ...run, recording: undefined },
    { ...run, moment: 2 },
    { ...run, kind: 'order', answer: 'BA' },
    recorded({ lines: [1] }),
    recorded({ lines: Array(401).fill(1), snapshots: Array(401).fill({ calls: [] }) }),
    recorded({ ends: [2, 1] }),
    recorded({ ends: [3] }),
    recorded({ fault: {} }),
    holding(5),
    holding({ items: [] }),
    holding(nested(9)),
  ])
    expect(refusal(slide), JSON.stringify(slide)).toEqual({ message: 'lesson-damaged', args: { slide: 2 } });
});

test('the editor says what a code slide lacks, and drops empty lines from an order', () => {
  const page = open('lessons');
  page.send({ type: 'addLesson', lesson: { title: '', slides: [] } });
  const save = (slide) => page.send({ type: 'saveSlide', id: page.state().id, slideId: 'a', slide })?.message;
  expect(save({ ...code, code: ' ' })).toBe('slide-needs-code');
  expect(save({ ...code, code: '___ = ___' })).toBe('slide-one-blank');
  expect(save({ ...code, answer: undefined })).toBe('slide-needs-answer');
  expect(save({ ...run, code: 'x = ___;' })).toBe('slide-run-whole');
  expect(save({ ...run, recording: undefined })).toBe('slide-needs-recording');
  expect(save({ ...order, code: 'x = ___' })).toBe('slide-blank-line');
  for (const lines of [[], ['a', ''], ['a', 'a'], [...'abcdefghi']])
    expect(save({ ...order, ...shuffled(lines) })).toBe('slide-needs-lines');
  expect(save({ ...order, ...shuffled(['if x:', '', '  y ']) })).toBeUndefined();
  page.send({ type: 'show', params: { mine: '1' } });
  const [{ choices, answer }] = page.state().lesson.slides;
  expect(inOrder(choices, answer)).toEqual(['if x:', '  y']);
});
