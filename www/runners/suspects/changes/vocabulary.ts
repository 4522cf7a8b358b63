// What a program already says. A mend is nearly always made of the program's own words.
import type { Name, Outline, Slot } from '../outline/outline.ts';
import { isName, isNumber, isQuoted, Tokens } from './Tokens.ts';
import { isNumeric, typeOf } from './types.ts';

/** Where one part of a condition ends. */
export const CONDITION_EDGE = /^(&&|\|\||and|or|[-+*/%]?=|[?:,;]|return|if|else)$/;
export const COMPARISON = /^([<>]=?|[=!]=)$/;

/** A piece of code, and the variables that must be in scope for it. */
export interface Phrase {
  text: string;
  needs: Name[];
  from: number;
  /** Where its function begins. */
  body: number;
}

export interface Vocabulary {
  numbers: string[];
  literals: string[];
  /** Each simple condition. */
  tests: Phrase[];
  /** The statements that do not jump. */
  statements: Phrase[];
  /** The numbers that are assigned to; those of them that are added to; and the variables that are given only one value. */
  targets: Phrase[];
  counters: Phrase[];
  unchanged: Phrase[];
}

export function phraseOf(tokens: Tokens, first: number, last: number): Phrase {
  const { names, body } = tokens.slot;
  const words = tokens.all.filter((_, at) => at >= first && at <= last && !['.', '->'].includes(tokens.at(at - 1)));
  const needs = names.filter(({ name }) => words.includes(name));
  return { text: tokens.text(first, last), needs, from: tokens.span(first)[0], body };
}

/** A phrase stays in its own function, since what it calls may not be known in another. */
export const fits = ({ needs, body }: Phrase, slot: Slot): boolean =>
  body === slot.body &&
  needs.every((needed) => slot.names.some(({ name, type }) => name === needed.name && type === needed.type));

/** The different phrases that can stand in a slot, the nearest first. */
export function nearest(phrases: Phrase[], slot: Slot, count: number): string[] {
  const distance = ({ from }: Phrase) => Math.abs(from - slot.from);
  const fitting = phrases.filter((phrase) => fits(phrase, slot)).sort((a, b) => distance(a) - distance(b));
  return [...new Set(fitting.map(({ text }) => text))].slice(0, count);
}

function testsIn(tokens: Tokens): Phrase[] {
  const { all, slot } = tokens;
  const comparisons = all.flatMap((token, at) => (COMPARISON.test(token) ? [tokens.around(at, CONDITION_EDGE)] : []));
  const flags = all.flatMap((token, at): [number, number][] => {
    const last = isName(token) && slot.kind === 'condition' ? tokens.operandEnd(at) : -1;
    const isAlone = [at - 1, last + 1].every((edge) => /^(|&&|\|\||and|or|!|not)$/.test(tokens.at(edge)));
    return last >= 0 && isAlone ? [[at, last]] : [];
  });
  return [...comparisons, ...flags].map(([first, last]) => phraseOf(tokens, first, last));
}

function targetsIn(tokens: Tokens, isWanted: (sign: string, target: string, at: number) => boolean): Phrase[] {
  return tokens.all.flatMap((token, at) => {
    if (!/^([-+]?=|\+\+|--)$/.test(token) || !tokens.endsOperand(at - 1)) return [];
    const first = tokens.operandStart(at - 1);
    const isNumber = isNumeric(typeOf(tokens, first, at - 1));
    return isNumber && isWanted(token, tokens.text(first, at - 1), at) ? phraseOf(tokens, first, at - 1) : [];
  });
}

const countersIn = (tokens: Tokens): Phrase[] =>
  targetsIn(tokens, (sign, target, at) => sign !== '=' || tokens.text(at + 1, tokens.operandEnd(at + 1)) === target);

/** The variables that a condition tests, although they start with a small number and are never given another. */
function unchangedIn(tokens: Tokens): Phrase[] {
  const { all, slot, outline } = tokens;
  return all.flatMap((token, at) => {
    if (slot.kind !== 'condition' || !slot.isInLoop || !isName(token) || !isNumeric(typeOf(tokens, at, at))) return [];
    const [only, other] =
      outline.text.match(
        new RegExp(String.raw`\b${token}\s*([-+]?=(?!=).{0,5}|\+\+|--)|(\+\+|--|&|>>)\s*${token}\b`, 'g'),
      ) ?? [];
    return !other && /=\s*(-?[01]\b|None)/.test(only ?? '') ? phraseOf(tokens, at, at) : [];
  });
}

export function vocabularyOf(outline: Outline): Vocabulary {
  const leaves = outline.leaves.map((slot) => new Tokens(outline, slot));
  const statements = leaves.filter(({ slot }) => slot.kind === 'statement');
  const words = [...new Set(leaves.flatMap(({ all }) => all))];
  return {
    numbers: words.filter(isNumber),
    literals: words.filter(isQuoted),
    tests: leaves.flatMap(testsIn),
    statements: statements
      .filter(({ all }) => !/^(return|break|continue|pass|;)$/.test(all[0] ?? ';'))
      .map((tokens) => phraseOf(tokens, 0, tokens.all.length - 1)),
    targets: statements.flatMap((tokens) => targetsIn(tokens, () => true)),
    counters: statements.flatMap(countersIn),
    unchanged: leaves.flatMap(unchangedIn),
  };
}
