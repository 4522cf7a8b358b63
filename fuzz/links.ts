// Mutates links and feeds them to the page's own parser, which may only refuse or round-trip.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { fromHash, toHash } from '../www/app/links/link.ts';
import { attempt } from '../www/core/errors.ts';
import { initSync } from '../www/generated/core/leitai.js';

const PIECES = [
  '%',
  '%2',
  '%00',
  '%FF',
  '&',
  '=',
  '?',
  '#',
  '/',
  '+',
  '.z=',
  'v=',
  '__proto__',
  '\ud800',
  '擂',
  '\n',
  'eJ',
];

/** Returns how many links were tried. Throws at the first fault, naming the link. */
export function fuzzLinks(more: (tried: number) => boolean): number {
  initSync({ module: readFileSync('www/generated/core/leitai_bg.wasm') });
  let state = 1;
  const below = (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pool = [
    '#/duel?in=40%0AX+7&at=20&lang=zh-Hans',
    '#/zombies?n=1000&seed=7&picks=2,1',
    toHash({ route: 'iq', params: { in: 'IQATTACK1'.repeat(90) } }),
  ];
  let tried = 0;
  for (; more(tried); tried++) {
    const link = pool[below(4) ? below(pool.length) : below(3)] ?? '';
    const at = below(link.length + 1);
    const piece = below(2) ? PIECES[below(PIECES.length)] : String.fromCharCode(32 + below(95));
    const mutant = link.slice(0, at) + piece + link.slice(at + below(3) ** 3);
    try {
      const { value: parsed } = attempt(() => fromHash(mutant));
      // The session refuses any other route.
      const isKnown = parsed && /^\w*$/.test(parsed.route);
      if (isKnown) deepStrictEqual(fromHash(toHash(parsed)), parsed);
      if (isKnown && mutant.length < 400) pool[3 + ((tried % 500) % (pool.length - 2))] = mutant;
    } catch (cause) {
      throw new Error(`on ${JSON.stringify(mutant)}`, { cause });
    }
  }
  return tried;
}
