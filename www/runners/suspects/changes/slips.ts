// Changes of one word or sign: what a slip of the hand or a misread rule leaves behind.
import type { Name } from '../outline/outline.ts';
import type { Change } from './change.ts';
import { isName, isNumber, isQuoted, type Tokens } from './Tokens.ts';
import { isNumeric, typeOf } from './types.ts';
import { COMPARISON, CONDITION_EDGE, type Vocabulary } from './vocabulary.ts';

const BOUNDARIES: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const COMPARISONS: Record<string, string[]> = {
  '<': ['>', '=='],
  '<=': ['>=', '=='],
  '>': ['<', '=='],
  '>=': ['<=', '=='],
  '==': ['!=', '>=', '<='],
  '!=': ['==', '>', '<'],
};
const LOGIC: Record<string, string> = { '&&': '||', '||': '&&', and: 'or', or: 'and' };
const OPERATORS: Record<string, string[]> = {
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '%': ['/'],
  '=': ['+='],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
  '*=': ['='],
  '++': ['--'],
  '--': ['++'],
  break: ['continue'],
  continue: ['break'],
  true: ['false'],
  false: ['true'],
  True: ['False'],
  False: ['True'],
};
const FUNCTIONS: Record<string, string> = { max: 'min', min: 'max', strcpy: 'strcat' };
const ARITHMETIC_EDGE = /^(&&|\|\||and|or|[-+*/%<>=!]?=|[?:,;<>]|<<|>>|return|if|else)$/;
/** How many other names or literals are tried in the place of one. */
const MOST_RIVALS = 4;

/** A `*` may also be a pointer's, or a type's. */
const isBinary = (tokens: Tokens, at: number): boolean =>
  tokens.endsOperand(at - 1) && !/^[)=]$/.test(tokens.at(at + 1));

function* signs(tokens: Tokens, at: number): Generator<Change> {
  const token = tokens.at(at);
  const put = (kind: Change['kind'], text: string) => tokens.replace(kind, at, at, text);
  if (BOUNDARIES[token]) yield put('boundary', BOUNDARIES[token]);
  if (COMPARISON.test(token)) for (const other of COMPARISONS[token] ?? []) yield put('comparison', other);
  if (Object.hasOwn(LOGIC, token)) yield put('logic', LOGIC[token] as string);
  if (/^\+?=$/.test(token) && !isNumeric(typeOf(tokens, tokens.operandStart(at - 1), at - 1))) {
    if (token === '=' && /string|text/.test(typeOf(tokens, tokens.operandStart(at - 1), at - 1) ?? ''))
      yield put('operator', '+=');
  } else if ('+-*%'.includes(token) && !isBinary(tokens, at)) {
    if (token === '-') yield put('operator', '');
  } else if (Object.hasOwn(OPERATORS, token) && (token !== 'break' || tokens.slot.isInLoop))
    for (const other of OPERATORS[token] ?? []) yield put('operator', other);
  if (
    Object.hasOwn(FUNCTIONS, token) &&
    tokens.at(at + 1) === '(' &&
    (tokens.outline.isPython || token.startsWith('str') || tokens.outline.text.includes('namespace'))
  )
    yield put('operator', FUNCTIONS[token] as string);
  if (token === '!' || token === 'not') yield put('operator', '');
}

function* numbers(tokens: Tokens, at: number, { numbers: known }: Vocabulary): Generator<Change> {
  const value = Number.parseFloat(tokens.at(at));
  const beside = tokens.all.filter(isNumber).map(Number.parseFloat);
  const near = known.map(Number.parseFloat).sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
  const steps = Number.isInteger(value)
    ? [value + 1, value - 1, ...(value > 9 ? [value * 10, value / 10] : [])]
    : [1 - value];
  const isIndex = tokens.at(at - 1) === '[' && tokens.at(at + 1) === ']';
  const others = [
    ...steps,
    ...(isIndex ? [] : [0, -value]),
    ...beside.slice(0, MOST_RIVALS),
    ...near.slice(0, MOST_RIVALS),
  ];
  for (const other of new Set(others.map((number) => Number(number.toPrecision(12)))))
    if (other !== value && (Number.isInteger(other) || !Number.isInteger(value)))
      yield tokens.replace('number', at, at, other < 0 ? `(${other})` : String(other));
}

/** How much two words share at their start and at their end, as `x_life` and `z_life` do. */
function likeness(a: string, b: string): number {
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (end < a.length - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  return (start + end + 0.5 * Number(a.length === b.length)) / Math.max(a.length, b.length);
}

function likest(word: string, others: string[], nearness = (_: string) => 0): string[] {
  const score = (other: string) => likeness(word, other) + nearness(other);
  const rivals = [...new Set(others)].filter((other) => other !== word);
  return rivals.sort((a, b) => score(b) - score(a)).slice(0, MOST_RIVALS);
}

/** The variables or fields that could stand where this one does. */
function rivalNames(tokens: Tokens, at: number): string[] {
  const { outline, slot } = tokens;
  const token = tokens.at(at);
  const holds = (names: Name[]) => names.some(({ name }) => name === token);
  const names = ['.', '->'].includes(tokens.at(at - 1)) ? (outline.fields.find(holds) ?? []) : slot.names;
  const type = names.find(({ name }) => name === token)?.type;
  const nearby = outline.text.slice(Math.max(0, slot.from - 80), slot.to + 80).split(/\W+/);
  const isConstant = (word: string) => new RegExp(String.raw`const\b[^;(]*\b${word}\s*=`).test(outline.text);
  const isSet = /^([-+*/]?=|\+\+|--)$/.test(tokens.at(at + 1)) || /^(\+\+|--|&|>>)$/.test(tokens.at(at - 1));
  const alike = names
    .filter((other) => other.type === type && !(isSet && isConstant(other.name)))
    .map(({ name }) => name);
  return likest(
    token,
    alike,
    (other) => 0.3 * Number(nearby.includes(other)) + 0.15 * Number(tokens.all.includes(other)),
  );
}

function* literals(tokens: Tokens, at: number, { literals: known }: Vocabulary): Generator<Change> {
  const token = tokens.at(at);
  const isAlike = (other: string) => (tokens.outline.isPython || other[0] === token[0]) && !/[%{]/.test(token + other);
  const stepped = [1, -1].map((step) =>
    token.replace(/\d(?=['"]$)/, (digit) => String(Math.abs(Number(digit) + step))),
  );
  const respelt = [
    token.replace(/(?<![\\%])\b[a-zA-Z]{2,}/g, (word) => word.toUpperCase()),
    token.replaceAll('/n', '\\n'),
  ];
  for (const other of new Set([...stepped, ...respelt, ...likest(token, known.filter(isAlike))]))
    if (other !== token) yield tokens.replace('text', at, at, other);
}

/** Two neighbours change places: arguments, values that are read or printed, or the names before `=`. */
function* exchanges(tokens: Tokens, at: number): Generator<Change> {
  const separator = /^(,|<<|>>|[-+*/%]?=|;|-|\?|:|return)$/;
  const [first] = tokens.around(at, separator);
  let next = at;
  while (isQuoted(tokens.at(next + 1)) && tokens.at(next + 2) === tokens.at(at)) next += 2;
  const [, last] = tokens.around(next, separator);
  const [one, other] = [typeOf(tokens, first, at - 1), typeOf(tokens, next + 1, last)];
  const isBetweenAssignments =
    tokens.at(at) === ',' && [first - 1, last + 1].every((edge) => tokens.at(edge).endsWith('='));
  if (first === at || last === next || isBetweenAssignments || one === undefined || one !== other) return;
  const between = tokens.outline.text.slice(tokens.span(at - 1)[1], tokens.span(next + 1)[0]);
  yield tokens.replace('name', first, last, tokens.text(next + 1, last) + between + tokens.text(first, at - 1));
}

function* brackets(tokens: Tokens, at: number): Generator<Change> {
  const token = tokens.at(at);
  if (token === '(' && !tokens.endsOperand(at - 1)) {
    const close = tokens.partner(at);
    if (close > at + 2 && tokens.at(close - 1) !== '*' && !tokens.endsOperand(close + 1))
      yield tokens.replace('brackets', at, close, tokens.text(at + 1, close - 1));
  } else if ((token === '+' || token === '-') && tokens.endsOperand(at - 1)) {
    if (!tokens.endsOperand(at + 1) && tokens.at(at + 1) !== '(') return;
    const [first, last] = tokens.around(at, ARITHMETIC_EDGE);
    const [left, right] = [tokens.operandStart(at - 1), tokens.operandEnd(at + 1)];
    const starts = new Set([left, ...(tokens.endsOperand(first - 1) ? [] : [first])]);
    const ends = new Set([right, /^[*/]+$/.test(tokens.at(right + 1)) ? tokens.operandEnd(right + 2) : right]);
    for (const start of starts)
      for (const end of ends)
        if (/^(\*|\/\/?|%|-)$/.test(tokens.at(start - 1)) || (end < last && /^[*/%]/.test(tokens.at(end + 1))))
          yield tokens.replace('brackets', start, end, `(${tokens.text(start, end)})`);
  } else if (token === '||' || token === 'or') {
    const [first, last] = tokens.around(at, CONDITION_EDGE);
    if ([first - 1, last + 1].some((edge) => /^(&&|and)$/.test(tokens.at(edge))))
      yield tokens.replace('brackets', first, last, `(${tokens.text(first, last)})`);
  }
}

/** One more or less, for an index, an argument, a bound or what is assigned. */
function* offsets(tokens: Tokens, at: number): Generator<Change> {
  if (!/^([[(,+]|[-+<>]?=|[<>]|return)$/.test(tokens.at(at - 1)) || !isName(tokens.at(at))) return;
  const last = tokens.operandEnd(at);
  const isCount = /^(len|strlen)\(|\.(size|length)\(\)$/.test(tokens.text(at, last));
  if (!(isCount || isNumeric(typeOf(tokens, at, last))) || !/^([\]),;]|&&|\|\||and|or|)$/.test(tokens.at(last + 1)))
    return;
  // An argument may be passed by reference.
  if (
    /^[(,]$/.test(tokens.at(at - 1)) &&
    /&\s*\w+\s*[,)]\s*[\w{]|\bswap\b/.test(tokens.outline.text.replace(/scanf.*/g, ''))
  )
    return;
  for (const offset of [' + 1', ' - 1']) yield tokens.replace('offset', at, last, tokens.text(at, last) + offset);
}

/** A term too many, as in `n - 1` or `start + length`. */
function* spareTerms(tokens: Tokens, at: number): Generator<Change> {
  if (
    !/^[-+*]$/.test(tokens.at(at)) ||
    !isBinary(tokens, at) ||
    !(tokens.endsOperand(at + 1) || tokens.at(at + 1) === '(')
  )
    return;
  const first = tokens.operandStart(at - 1);
  yield tokens.replace('operator', at, tokens.operandEnd(at + 1), '');
  if (tokens.at(at) === '+' && /^[(,[=]$/.test(tokens.at(first - 1)) && isNumeric(typeOf(tokens, first, at - 1)))
    yield tokens.replace('operator', first, at, '');
}

export function* slips(tokens: Tokens, vocabulary: Vocabulary): Generator<Change> {
  for (const [at, token] of tokens.all.entries()) {
    yield* signs(tokens, at);
    yield* brackets(tokens, at);
    yield* offsets(tokens, at);
    if (isNumber(token)) yield* numbers(tokens, at, vocabulary);
    if (isQuoted(token)) yield* literals(tokens, at, vocabulary);
    if (isName(token)) for (const other of rivalNames(tokens, at)) yield tokens.replace('name', at, at, other);
    if (/^(,|<<|>>|-)$/.test(token) && tokens.slot.kind !== 'table') yield* exchanges(tokens, at);
    yield* spareTerms(tokens, at);
  }
}
