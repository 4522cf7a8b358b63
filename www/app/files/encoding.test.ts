import { expect, test } from 'vitest';
import { encodeLegacy, legacyEncoding } from './encoding.ts';

const bytes = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));

test.each([
  ['gbk', '// 内力\n', '2f2f20c4dac1a60a'],
  // The second byte of 功 is a backslash, and Big5 has 十 twice.
  ['big5', '// 十功\n', '2f2f20a451a55c0a'],
])('%s is recognised, and written back byte for byte', (encoding, text, hex) => {
  expect(legacyEncoding(bytes(hex).buffer, text)).toBe(encoding);
  expect(encodeLegacy(text, encoding)).toEqual(bytes(hex));
});

test('ASCII, UTF-8 and UTF-16 are neither', () => {
  for (const text of ['int a;', '// 内力'])
    for (const encoding of ['utf8', 'utf16le'])
      expect(legacyEncoding(Uint8Array.from(Buffer.from(text, encoding)).buffer, text)).toBeUndefined();
});

test('a character that the encoding lacks is never dropped', () => {
  expect(encodeLegacy('// 伤害', 'big5')).toBeUndefined();
  expect(encodeLegacy('// 🙂', 'gbk')).toBeUndefined();
});
