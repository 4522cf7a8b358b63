import { expect, test } from 'vitest';
import { filled } from './blank.ts';

test('a choice goes into the blank as it is written', () => {
  const slide = { kind: 'code', code: 'a = 1\nb = ___ + __x__\n', choices: ['1', '"$&"'] };
  expect(filled(slide).text).toBe('a = 1\nb = ______ + __x__');
  expect(filled(slide, 'B')).toEqual({ text: 'a = 1\nb = "$&" + __x__', lines: [2] });
  expect(filled({ ...slide, code: 'a = 1' }, 'B')).toEqual({ text: 'a = 1', lines: [] });
});

test('ordered lines take the blank’s indent, or go last if there is none', () => {
  const slide = { kind: 'order', code: '{\n  ___\n}', choices: ['  y', 'if x'] };
  expect(filled(slide, 'B')).toEqual({ text: '{\n  if x\n  ______\n}', lines: [2, 3] });
  expect(filled({ ...slide, code: 'x = 1' }, 'BA').text).toBe('x = 1\nif x\n  y');
  expect(filled({ ...slide, code: '' }, 'BA').text).toBe('if x\n  y');
});
