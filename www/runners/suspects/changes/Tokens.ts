// The tokens of one slot, and the operands that they make up.
import type { Outline, Slot } from '../outline/outline.ts';
import { type Change, type ChangeKind, replace, type Span } from './change.ts';

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const OTHERS = String.raw`\d+\.\d*\w*|\.\d+|[\p{L}\w]+|->|<<|>>|&&|\|\||::|[-+*/%<>=!]=|\S`;
const C_TOKEN = new RegExp(String.raw`(//.*|/\*[^]*?\*/)|${QUOTED}|\+\+|--|${OTHERS}`, 'gu');
const PYTHON_TOKEN = new RegExp(String.raw`(#.*)|[rf]?(?:${QUOTED})|//=?|\*\*|${OTHERS}`, 'gu');
const KEYWORDS = /^(return|break|continue|pass|and|or|not|in|is|if|else|for|new|lambda|del)$/;

export const isNumber = (token: string): boolean => /^\.?\d/.test(token);
export const isQuoted = (token: string): boolean => /^[rf]?['"]/.test(token);
export const isName = (token: string): boolean => /^[\p{L}_][\p{L}\w]*$/u.test(token) && !KEYWORDS.test(token);

export class Tokens {
  readonly all: string[] = [];
  private readonly starts: number[] = [];

  constructor(
    readonly outline: Outline,
    readonly slot: Slot,
  ) {
    for (const match of outline.text.slice(slot.from, slot.to).matchAll(outline.isPython ? PYTHON_TOKEN : C_TOKEN)) {
      if (match[1]) continue;
      this.all.push(match[0]);
      this.starts.push(slot.from + match.index);
    }
  }

  at(index: number): string {
    return this.all[index] ?? '';
  }

  span(first: number, last = first): Span {
    return [this.starts[first] ?? this.slot.to, (this.starts[last] ?? this.slot.to) + this.at(last).length];
  }

  text(first: number, last: number): string {
    return this.outline.text.slice(...this.span(first, last));
  }

  replace(kind: ChangeKind, first: number, last: number, replacement: string): Change {
    return replace(this.outline.text, this.slot, kind, this.span(first, last), replacement);
  }

  /** The index of the bracket that pairs with this one. */
  partner(index: number): number {
    const step = '([{'.includes(this.at(index)) ? 1 : -1;
    let [at, depth] = [index, 0];
    for (; this.at(at); at += step) {
      depth += Number('([{'.includes(this.at(at))) - Number(')]}'.includes(this.at(at)));
      if (!depth) break;
    }
    return at;
  }

  /** Whether an operand ends here, so that an operator after it has two. */
  endsOperand(index: number): boolean {
    const token = this.at(index);
    return (
      isName(token) ||
      /^(\.|->)$/.test(this.at(index - 1)) ||
      isNumber(token) ||
      isQuoted(token) ||
      token === ')' ||
      token === ']'
    );
  }

  /** The last token of the operand that begins here, such as `a[i].life` or `(x + 1)`. */
  operandEnd(first: number): number {
    let last = this.at(first) === '(' ? this.partner(first) : first;
    for (;;) {
      const next = this.at(last + 1);
      if (next === '(' || next === '[') last = this.partner(last + 1);
      else if (['.', '->', '::'].includes(next)) last += 2;
      else return last;
    }
  }

  operandStart(last: number): number {
    let first = last;
    for (;;) {
      const isBracket = this.at(first) === ')' || this.at(first) === ']';
      if (isBracket) first = this.partner(first);
      if (isBracket && this.endsOperand(first - 1)) first--;
      else if (['.', '->', '::'].includes(this.at(first - 1))) first -= 2;
      else return first;
    }
  }

  /** The first and last token of what stands around one, up to any of `limits` or the brackets that hold it. */
  around(index: number, limits: RegExp): [number, number] {
    const edge = (step: number, inward: string, outward: string): number => {
      let at = index + step;
      for (; this.at(at) && !limits.test(this.at(at)) && !outward.includes(this.at(at)); at += step)
        if (inward.includes(this.at(at))) at = this.partner(at);
      return at - step;
    };
    return [edge(-1, ')]}', '([{'), edge(1, '([{', ')]}')];
  }
}
