// The variables that a statement or a parameter declares.
import { type Code, NUMBER_WORD, type Span } from './Code.ts';

export interface Declaration {
  name: string;
  /** The token of its name. */
  at: number;
  /** The token at which its scope ends. */
  end: number;
  /** The type that all of the statement's variables share. */
  type: Span;
  /** All that is written of this one, with any `*`, `[3]` and `= 0`. */
  declarator: Span;
}

const QUALIFIERS = ['const', 'constexpr', 'static', 'volatile', 'register', 'inline', 'typename'];
const TAGS = ['struct', 'class', 'union', 'enum'];

function skip(code: Code, from: number, texts: string[]): number {
  let at = from;
  while (code.is(at, ...texts)) at++;
  return at;
}

/** The token after the type that starts at `from`, if one can. */
function afterType(code: Code, from: number): number | undefined {
  let at = skip(code, from, [...QUALIFIERS, ...TAGS, '::']);
  if (NUMBER_WORD.test(code.text(at))) {
    while (NUMBER_WORD.test(code.text(at)) || code.is(at, ...QUALIFIERS)) at++;
    return at;
  }
  const isTagged = code.is(at - 1, ...TAGS);
  if (isTagged && code.is(at, '{')) return code.after(at);
  if (code.is(at, 'decltype', '__typeof__', 'typeof')) return code.after(at + 1);
  const macro = code.macros.get(code.text(at));
  if (!code.isName(at) || macro?.body?.some(({ text }) => !/^(\w+|[<>,*]|>>|::)$/.test(text))) return undefined;
  for (at = code.afterAngles(at + 1); code.is(at, '::'); ) at = code.afterAngles(at + 2);
  return isTagged && code.is(at, '{') ? code.after(at) : at;
}

/** The tokens of the names in one declarator. A structured binding has several. */
function namesIn(code: Code, { from, to }: Span, type: Span): number[] {
  const at = skip(code, from, ['*', '&', '&&', 'const']);
  if (code.is(at, '[') && /auto/.test(code.written(type)))
    return code.split({ from: at + 1, to: code.after(at) - 1 }).map((name) => name.from);
  const isPointerToRows = code.is(at, '(') && code.is(at + 1, '*', '&') && code.is(at + 4, '[');
  if (isPointerToRows) return [at + 2];
  return at < to && code.isName(at) && (at + 1 === to || code.is(at + 1, '=', '[', '(', '{')) ? [at] : [];
}

/** Returns nothing if `span` is no declaration. */
export function declarationsIn(code: Code, span: Span, end: number): Declaration[] {
  const type = { from: span.from, to: afterType(code, span.from) ?? span.to };
  const each = code
    .split({ from: type.to, to: span.to })
    .map((declarator) =>
      namesIn(code, declarator, type).map((at) => ({ name: code.text(at), at, end, type, declarator })),
    );
  return each[0]?.length ? each.flat() : [];
}

export const isBare = (code: Code, { at, declarator }: Declaration): boolean =>
  code.find(at, '=', '(', '{') >= declarator.to;
