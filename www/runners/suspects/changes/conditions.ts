// Changes to what a condition asks: a part more, a part less, or the opposite.
import type { Change } from './change.ts';
import type { Tokens } from './Tokens.ts';
import { nearest, type Vocabulary } from './vocabulary.ts';

const MOST_TESTS = 7;

export interface Logic {
  and: string;
  or: string;
  not: string;
  always: string;
  never: string;
}

export const logicOf = (isPython: boolean): Logic =>
  isPython
    ? { and: 'and', or: 'or', not: 'not ', always: 'True', never: 'False' }
    : { and: '&&', or: '||', not: '!', always: '1', never: '0' };

export function* conditionChanges(tokens: Tokens, { tests }: Vocabulary): Generator<Change> {
  const { all, slot, outline } = tokens;
  for (const [at, token] of all.entries()) {
    if (!/^(&&|\|\||and|or)$/.test(token)) continue;
    const [first, last] = tokens.around(at, /^(&&|\|\||and|or|=|[?:,;]|return|if|else)$/);
    yield tokens.replace('fewer-conditions', at, last, '');
    if (!/^(&&|\|\||and|or)$/.test(tokens.at(first - 1))) yield tokens.replace('fewer-conditions', first, at, '');
  }
  if (slot.kind !== 'condition') return;
  const { and, or, not, always, never } = logicOf(outline.isPython);
  const [last, text] = [all.length - 1, tokens.text(0, all.length - 1)];
  for (const fixed of [always, never, `${not}(${text})`]) yield tokens.replace('fixed-condition', 0, last, fixed);
  const end = tokens.span(last)[1];
  for (const test of nearest(tests, slot, MOST_TESTS + all.length / 4).filter((test) => !text.includes(test)))
    for (const more of [`${and} (${test})`, `${and} ${not}(${test})`, `${or} (${test})`])
      yield { ...tokens.replace('more-conditions', 0, last, `(${text}) ${more}`), span: [end, end] };
}
