// Works out a path such as `a[i + 1].x` in a running program, as a debugger does. It changes nothing, and gives up
// rather than guess.
import type { MemoryObject } from './Memory.ts';
import { NUMBER_WORD, type Span, type Token } from './syntax/Code.ts';
import { ITEM_METHODS } from './syntax/mentions.ts';
import type { Tracer } from './Tracer.ts';
import { textOf } from './Values.ts';

/** An item of a `vector<bool>` has no address. */
export interface Bit {
  isSet: boolean;
}

/** A string is a literal or a call's result, as it is shown. */
type Term = number | string | MemoryObject | Bit;

/** What the names in an expression stand for. */
export interface Surroundings {
  /** How many parts of one container may be looked at. */
  mostParts: number;
  variable(name: Token): MemoryObject | undefined;
  /** What the call with this name has returned, as it is shown. */
  returned(name: Token): string | undefined;
}

/** The loosest first. */
const OPERATORS: Record<string, (a: number, b: number) => number | boolean>[] = [
  { '||': (a, b) => !!(a || b) },
  { '&&': (a, b) => !!(a && b) },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a * 2 ** b, '>>': (a, b) => Math.floor(a / 2 ** b) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
];
const PREFIXES: Record<string, (a: number) => number> = {
  '-': (a) => -a,
  '+': (a) => a,
  '!': (a) => Number(!a),
  '++': (a) => a + 1,
  '--': (a) => a - 1,
};
const ESCAPES: Record<string, number> = { '0': 0, t: 9, n: 10, r: 13 };
const MOST_MACRO_DEPTH = 8;

/** It is made once, since making an error is slow. */
const UNSURE = new Error('unsure');

function unsure(): never {
  throw UNSURE;
}

const isObject = (term: Term): term is MemoryObject => typeof term === 'object' && 'address' in term;

export class Expression {
  private readonly tokens: Token[];
  private at = 0;
  /** A negative number may then have been taken for a huge one. */
  private hasUnsigned = false;

  constructor(
    private readonly tracer: Tracer,
    private readonly surroundings: Surroundings,
    { from, to }: Span,
  ) {
    this.tokens = this.expanded(tracer.outline.syntax.code.tokens.slice(from, to), 0);
  }

  /** What a path leads to. */
  place(): MemoryObject | Bit | undefined {
    return this.whole((term) => (typeof term === 'object' ? term : unsure()));
  }

  /** Whether a condition on whole numbers holds. It must have no effects. */
  truth(): boolean | undefined {
    return this.whole((term) =>
      this.tokens.some(({ text }) => /\+\+|--/.test(text)) ? unsure() : !!this.number(term),
    );
  }

  private whole<Result>(finish: (term: Term) => Result): Result | undefined {
    try {
      const term = this.binary(0);
      return this.at === this.tokens.length ? finish(term) : undefined;
    } catch (thrown) {
      if (thrown === UNSURE) return undefined;
      throw thrown;
    }
  }

  private expanded(tokens: Token[], depth: number): Token[] {
    return tokens.flatMap((token) => {
      const macro = this.tracer.outline.syntax.code.macros.get(token.text);
      if (!macro?.body || macro.takesArguments || depth > MOST_MACRO_DEPTH) return token;
      return this.expanded(
        macro.body.map(({ text }) => ({ ...token, text })),
        depth + 1,
      );
    });
  }

  private get next(): string {
    return this.tokens[this.at]?.text ?? '';
  }

  private takes(text: string): boolean {
    if (this.next !== text) return false;
    this.at++;
    return true;
  }

  private inside(closer: string): Term {
    const term = this.binary(0);
    return this.takes(closer) ? term : unsure();
  }

  /** Only while every number fits an `int` is it sure to be the one that the program has. */
  private checked(number: number): number {
    return number === (number | 0) && (number >= 0 || !this.hasUnsigned) ? number | 0 : unsure();
  }

  private number(term: Term): number {
    if (typeof term === 'number') return this.checked(term);
    if (typeof term === 'string') return this.checked(literal(term));
    if (!isObject(term)) return Number(term.isSet);
    const [{ memory }, { type, address }] = [this.tracer, term];
    if (typeof term.known === 'string') return this.number(term.known);
    if (!['integer', 'char', 'bool', 'enum'].includes(type.kind)) unsure();
    const size = memory.sizeOf(term);
    if (!memory.has(address, size) || memory.isUnset(address)) unsure();
    const isSigned = type.kind !== 'integer' || type.isSigned;
    this.hasUnsigned ||= !isSigned;
    return this.checked(Number(memory.integer(address, size, isSigned)));
  }

  private binary(level: number): Term {
    const operators = OPERATORS[level];
    if (!operators) return this.prefixed();
    let left = this.binary(level + 1);
    while (Object.hasOwn(operators, this.next)) {
      const operate = operators[this.tokens[this.at++]?.text ?? ''] ?? unsure();
      const [a, b] = [this.number(left), this.number(this.binary(level + 1))];
      left = this.checked(Number(operate(this.checked(a), b)));
    }
    return left;
  }

  private prefixed(): Term {
    if (this.takes('*')) return this.item(this.prefixed(), 0);
    if (Object.hasOwn(PREFIXES, this.next)) {
      const operate = PREFIXES[this.tokens[this.at++]?.text ?? ''] ?? unsure();
      return this.checked(operate(this.number(this.prefixed())));
    }
    if (this.next === '(' && NUMBER_WORD.test(this.tokens[this.at + 1]?.text ?? '')) {
      for (this.at++; this.takes('int') || this.takes('long'); );
      return this.takes(')') ? this.number(this.prefixed()) : unsure();
    }
    let term = this.first();
    for (;;) {
      if (this.takes('[')) term = this.item(term, this.inside(']'));
      else if (this.takes('.')) term = this.member(term);
      else if (this.takes('->')) term = this.member(this.item(term, 0));
      else if (this.takes('++') || this.takes('--')) term = this.number(term);
      else return term;
    }
  }

  private first(): Term {
    if (this.takes('(')) return this.inside(')');
    const token = this.tokens[this.at++] ?? unsure();
    if (/^(["'\d]|true$|false$)/.test(token.text)) return token.text;
    if (this.next !== '(') return this.surroundings.variable(token) ?? this.enumerator(token.text);
    for (let depth = 0; this.next; ) {
      depth += { '(': 1, ')': -1 }[this.tokens[this.at++]?.text ?? ''] ?? 0;
      if (!depth) break;
    }
    return this.surroundings.returned(token) ?? unsure();
  }

  private enumerator(name: string): number {
    const all = this.tracer.outline.types.flatMap((type) => (type.kind === 'enum' ? type.names : []));
    const [found, other] = all.filter((each) => each[1] === name);
    return found && !other ? found[0] : unsure();
  }

  private member(whole: Term): Term {
    const { memory } = this.tracer;
    const name = this.tokens[this.at++]?.text ?? '';
    if (!isObject(whole)) unsure();
    const [{ type }, parts] = [whole, memory.parts(whole) ?? unsure()];
    if (!this.takes('(')) {
      const index = type.kind === 'struct' ? type.fields.map((field) => field.name).lastIndexOf(name) : -1;
      return index < 0 ? unsure() : memory.referent(parts.at(index));
    }
    if (type.kind === 'struct') unsure();
    if (name === 'at') return this.item(whole, this.inside(')'));
    if (!this.takes(')')) unsure();
    this.hasUnsigned ||= !ITEM_METHODS.includes(name);
    if (name === 'size' || name === 'length') return parts.length;
    const isLast = name === 'back' || (type.kind === 'container' && type.name === 'stack');
    return ITEM_METHODS.includes(name) && parts.length ? parts.at(isLast ? parts.length - 1 : 0) : unsure();
  }

  private item(whole: Term, key: Term): Term {
    const { memory, pointers } = this.tracer;
    if (!isObject(whole)) unsure();
    const { type, address, name } = whole;
    if (type.kind === 'container' && type.name.endsWith('map')) return this.valueAt(whole, key);
    if (type.kind === 'nodeIterator') {
      const items = pointers.itemOf(whole);
      return typeof items === 'object' ? items.at(0) : unsure();
    }
    const index = this.number(key);
    if (type.kind === 'pointer' || type.kind === 'iterator') {
      const [start, item] = [
        memory.pointerAt(address),
        { ...whole, name: `${name}[${index}]`, type: memory.type(type.to) },
      ];
      const found = { ...item, address: start + index * memory.sizeOf(item) };
      return start && !memory.blocks.at(start)?.isFreed && memory.has(found.address, memory.sizeOf(item))
        ? found
        : unsure();
    }
    if (type.kind === 'bits') {
      const byte = memory.word(address) + (index >> 3);
      if (!(index >= 0 && index < memory.word(address + 8) && memory.has(byte, 1))) unsure();
      return { isSet: !!((memory.view.getUint8(byte) >> (index & 7)) & 1) };
    }
    const parts = type.kind === 'struct' ? undefined : memory.parts(whole);
    return parts && index >= 0 && index < parts.length ? parts.at(index) : unsure();
  }

  private valueAt(map: MemoryObject, key: Term): Term {
    const { memory, values } = this.tracer;
    const pairs = memory.parts(map) ?? unsure();
    let wanted: string | undefined;
    for (let i = 0; i < Math.min(pairs.length, this.surroundings.mostParts); i++) {
      const pair = memory.parts(pairs.at(i)) ?? unsure();
      const first = pair.at(0);
      // A character may be looked up among numbers, and the other way round.
      const isNumber =
        first.type.kind === 'char' || (first.type.kind === 'integer' && !(isObject(key) && key.type === first.type));
      const textFor = (term: Term) =>
        isNumber || typeof term === 'number'
          ? String(this.number(term))
          : isObject(term)
            ? textOf(values.of(term))
            : String(term);
      wanted ??= textFor(key);
      if (textFor(first) === wanted) return /[…?]/.test(wanted) ? unsure() : pair.at(1);
    }
    return unsure();
  }
}

/** NaN unless it is a whole number, a character or a truth. */
function literal(text: string): number {
  const [, escaped, character = ''] = text.match(/^'(\\)?([ -~])'$/) ?? [];
  if (character) return escaped ? (ESCAPES[character] ?? Number.NaN) : character.charCodeAt(0);
  if (text === 'true' || text === 'false') return Number(text === 'true');
  return /^-?(0|[1-9]\d*|0x[\da-f]+)l*$/i.test(text) ? Number(text.replace(/l+$/i, '')) : Number.NaN;
}
