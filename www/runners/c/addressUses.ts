// What the source could make a pointer point to. It settles which name to give an address that has two.
import type { Outline, Variable, VariableType } from '../../generated/lab/leitai.js';
import type { Code } from './syntax/Code.ts';

export interface AddressUses {
  mayPointTo(variable: { name: string; type: VariableType }): boolean;
  mayPassEndOf(array: string): boolean;
}

export function addressUses({ types }: Outline, variables: Variable[], code: Code): AddressUses {
  const namesWhere = (isSo: (at: number) => boolean) =>
    new Set(code.tokens.flatMap(({ text }, at) => (isSo(at) ? text : [])));
  const addressed = namesWhere((at) => code.is(at - 1, '&') || (code.is(at - 1, '(') && code.is(at - 2, '&')));
  const usedWhole = namesWhere((at) => !code.is(at + 1, '['));
  // An address that is read into is no end.
  const reading = new Set(code.tokens.flatMap(({ text, line }) => (text.includes('scanf') ? line : [])));
  const moved = namesWhere(
    (at) =>
      code.is(at + 1, '+', '++', '+=') ||
      code.is(at - 1, '++') ||
      code.is(at - 2, 'end') ||
      (code.is(at - 1, '&') && code.is(at + 1, '[') && !reading.has(code.line(at))),
  );
  const fields = types.flatMap((type) => (type.kind === 'struct' ? type.fields : []));
  const movesPointers = [...variables, ...fields].some(
    ({ name, type }) => types[type]?.kind === 'pointer' && moved.has(name),
  );
  return {
    mayPointTo({ name, type }) {
      if (addressed.has(name)) return true;
      if (type.kind !== 'array') return ['struct', 'container', 'string'].includes(type.kind);
      return usedWhole.has(name) || ['array', 'struct'].includes(types[type.item]?.kind ?? '');
    },
    mayPassEndOf: (array) => movesPointers || !/^[\w$]+$/.test(array) || moved.has(array),
  };
}
