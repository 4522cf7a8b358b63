import { expect, test } from 'vitest';
import { attempt } from '../../core/errors.ts';
import { isRulesFile, parseSaved } from './formats.ts';

test('a saved file is known wherever its format stands', () => {
  const late = { title: 'x'.repeat(5000), version: 1, format: 'leitai-lesson' };
  expect(parseSaved(` \n${JSON.stringify(late, null, 2)}`)).toEqual(late);
  expect(parseSaved('{"format":"another"}')).toBeUndefined();
  expect(parseSaved('40 "leitai-game"')).toBeUndefined();
});

test('one that is cut short or newer is refused as such', () => {
  const refusal = (text) => attempt(() => parseSaved(text)).error.message;
  expect(refusal('{"format":"leitai-game","vers')).toBe('file-damaged');
  expect(refusal('{"format":"leitai-game","version":2}')).toBe('error-newer-version');
});

test('a rules file is known after any number of comments', () => {
  expect(isRulesFile(`${'# a comment\r\n\r\n'.repeat(500)}  Leitai-Rules 1`)).toBe(true);
  expect(['', '# leitai-rules 1\n40', '40\nleitai-rules 1'].filter(isRulesFile)).toEqual([]);
});
