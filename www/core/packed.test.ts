import { expect, test } from 'vitest';
import { packCatalogues, unpackCatalogue } from './packed.ts';

const sources = {
  one: 'a = A\nb-2 =\n    x = y\n',
  two: 'a = 甲\nb-2 = 乙\n',
  three: 'a = 子\nb-2 =\n    丑\n',
};

test('each language comes back as it went in', () => {
  const packed = packCatalogues(sources);
  for (const [language, source] of Object.entries(sources)) expect(unpackCatalogue(packed, language)).toBe(source);
});

test('a missing message is refused', () => {
  expect(() => packCatalogues({ ...sources, two: 'a = 甲\n' })).toThrow('b-2');
});
