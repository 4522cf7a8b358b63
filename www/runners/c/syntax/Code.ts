// A C or C++ source as tokens. Contest programs lean on macros, which a grammar would refuse, so we read no more than
// brackets and keywords.

export interface Token {
  text: string;
  /** Its index in the source. */
  start: number;
  line: number;
}

/** Tokens by index, without the one at `to`. */
export interface Span {
  from: number;
  to: number;
}

interface Macro {
  takesArguments: boolean;
  /** Undefined if the macro is defined more than once. */
  body: Token[] | undefined;
}

const UNSEEN = /\s+|\\\n|\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\//;
const TOKEN = new RegExp(
  [
    `(${UNSEEN.source})`,
    /R"(?<mark>\w*)\([\s\S]*?\)\k<mark>"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /#(?:\\\n|\/\*[\s\S]*?\*\/|.)*/,
    /\.?\d(?:[eEpP][-+]|'\w|[\w.])*|[\w$\u0080-\uffff]+/,
    /<<=?|>>=?|\+\+|--|->|::|&&|\|\||[-+*/%&|^<>=!]=|[\s\S]/,
  ]
    .map((part) => (typeof part === 'string' ? part : part.source))
    .join('|'),
  'g',
);

export const NUMBER_WORD = /^(int|long|short|char|float|double|signed|unsigned|bool|_Bool|void|auto|__int64|__int128)$/;
const KEYWORD = new RegExp(
  `^(${'if else for while do switch case default break continue return goto throw try catch new delete sizeof typedef using namespace template operator friend const constexpr static extern struct class union enum and or not true false'.replaceAll(' ', '|')})$`,
);

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const { 0: found, 1: unseen, index: start } of text.matchAll(TOKEN)) {
    if (!unseen) tokens.push({ text: found, start, line });
    if (found.includes('\n')) line += found.split('\n').length - 1;
  }
  return tokens;
}

export class Code {
  readonly tokens: Token[] = [];
  readonly macros = new Map<string, Macro>();
  /** For each opening bracket, where it closes. */
  private readonly closers = new Map<number, number>();

  /** A branch of an `#if` is kept only if it has one of `compiledLines`. */
  constructor(
    readonly source: string,
    compiledLines: Set<number>,
  ) {
    const branches: number[] = [];
    for (const token of tokensOf(source)) {
      const directive = token.text.match(/^#\s*(\w*)/)?.[1];
      if (directive === undefined) this.tokens.push(token);
      else if (directive === 'define') this.define(token.text);
      else {
        const from = /^(el|endif)/.test(directive) ? branches.pop() : undefined;
        if (from !== undefined && !this.tokens.slice(from).some(({ line }) => compiledLines.has(line)))
          this.tokens.length = from;
        if (/^(if|el)/.test(directive)) branches.push(this.tokens.length);
      }
    }
    const open: number[] = [];
    this.tokens.forEach(({ text }, at) => {
      if (/^[([{]$/.test(text)) open.push(at);
      else if (/^[)\]}]$/.test(text)) this.closers.set(open.pop() ?? -1, at);
    });
  }

  private define(directive: string): void {
    const [, name = '', parameters, body = ''] = directive.match(/define\s+([\w$]+)(\([^)]*\))?([\s\S]*)/) ?? [];
    this.macros.set(name, { takesArguments: !!parameters, body: this.macros.has(name) ? undefined : tokensOf(body) });
  }

  text(at: number): string {
    return this.tokens[at]?.text ?? '';
  }

  line(at: number): number {
    return (this.tokens[at] ?? this.tokens.at(-1))?.line ?? 1;
  }

  is(at: number, ...texts: string[]): boolean {
    return texts.includes(this.text(at));
  }

  isName(at: number): boolean {
    const text = this.text(at);
    return /^[a-z_$\u0080-\uffff][^"]*$/i.test(text) && !KEYWORD.test(text) && !NUMBER_WORD.test(text);
  }

  /** Whether an operator at `at` has nothing on its left. */
  isPrefix(at: number): boolean {
    if (this.is(at - 1, '++', '--')) return this.isPrefix(at - 1);
    return !this.isName(at - 1) && !/^([)\]"'\d]|\.\d)/.test(this.text(at - 1));
  }

  /** The token after the one at `at`, or after the brackets that it opens. */
  after(at: number): number {
    return (this.closers.get(at) ?? at) + 1;
  }

  /** The token after a template's arguments, or `at` if none open there. */
  afterAngles(at: number): number {
    if (!this.is(at, '<')) return at;
    for (let [next, depth] = [at, 0]; !this.is(next, '', ';', '{', ')', '=', '&&', '||'); next = this.after(next)) {
      depth += { '<': 1, '>': -1, '>>': -2 }[this.text(next)] ?? 0;
      if (depth <= 0) return next + 1;
    }
    return at;
  }

  /** The first of `texts` outside any brackets, or else the bracket that closes around `from`. */
  find(from: number, ...texts: string[]): number {
    let at = from;
    while (!this.is(at, '', ')', ']', '}', ...texts)) at = this.after(at);
    return at;
  }

  /** The parts between commas. */
  split({ from, to }: Span): Span[] {
    const parts: Span[] = [];
    for (let [start, at] = [from, from]; start < to; at = Math.max(this.after(at), this.afterAngles(at))) {
      if (at < to && !this.is(at, ',')) continue;
      parts.push({ from: start, to: Math.min(at, to) });
      start = at + 1;
    }
    return parts;
  }

  startOf(at: number): number {
    return this.tokens[at]?.start ?? this.source.length;
  }

  endOf({ to }: Span): number {
    return this.startOf(to - 1) + this.text(to - 1).length;
  }

  written(span: Span): string {
    return this.source.slice(this.startOf(span.from), this.endOf(span));
  }
}

export const holds = ({ from, to }: Span, at: number): boolean => from <= at && at < to;
