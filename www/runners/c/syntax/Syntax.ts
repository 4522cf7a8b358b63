// A program's functions and statements, and which statement can follow which.
import type { Statement } from '../../base/evaluation.ts';
import type { Code, Span } from './Code.ts';
import { type Declaration, declarationsIn } from './declarations.ts';

/** The statements that can come next by one way out of another. `null` is the function's end. */
export type Exit = (WrittenStatement | null)[];

export interface WrittenStatement extends Span {
  index: number;
  described: Statement;
  declared: Declaration[];
  next: Exit;
  /** Only for a condition that is true or false: what follows when it is false. */
  otherwise?: Exit;
}

export interface WrittenFunction extends Span {
  name: string;
  header: WrittenStatement;
  /** A parameter without a name has no declaration. */
  parameters: (Declaration | undefined)[];
  locals: Declaration[];
}

/** A loop or a `switch`, with the ways out of statements that leave it or go on with it. */
interface Construct {
  jumps: WrittenStatement[];
  /** Only for a `switch`. */
  choice?: WrittenStatement;
}

/** What is around a statement. */
interface Place {
  of?: WrittenFunction;
  guard?: number | undefined;
  /** Where the innermost block ends. */
  end: number;
  /** The innermost first. */
  constructs: Construct[];
  labels: Map<string, Exit>;
}

const EXITS = ['exit', '_Exit', 'abort', 'quick_exit'];

export class Syntax {
  readonly statements: WrittenStatement[] = [];
  readonly functions: WrittenFunction[] = [];
  readonly globals: WrittenStatement[] = [];
  /** By token: the statement that it is part of. */
  readonly statementAt: (WrittenStatement | undefined)[] = [];
  /** The next token to read. */
  private at = 0;

  constructor(readonly code: Code) {
    this.definitions(0, code.tokens.length, false);
    const names = new Set(this.functions.map(({ name }) => name));
    code.tokens.forEach(({ text }, at) => {
      const { described, declared = [] } = this.statementAt[at] ?? {};
      const isShadowed = declared.some((variable) => variable.at === at);
      const isCall =
        names.has(text) && !isShadowed && described?.kind !== 'parameters' && code.is(at + 1, '(', ')', '<');
      if (isCall && described && !described.calls.includes(text)) described.calls.push(text);
    });
  }

  /** Reads the file, a namespace or a class. */
  private definitions(from: number, to: number, isClass: boolean): void {
    const { code } = this;
    for (let start = from; start < to; ) {
      if (code.is(start, 'template')) start = code.afterAngles(start + 1);
      if (code.is(start, 'public', 'private', 'protected') && code.is(start + 1, ':')) start += 2;
      const open = code.find(start, '(', '{', '=', ';', 'operator');
      const parameters = code.is(open, 'operator') ? code.find(open + 2, '(') : open;
      const body = this.bodyAfter(parameters);
      const isNamespace = code.is(open, '{') && code.is(start, 'namespace', 'extern');
      if (body !== undefined) {
        const nameFrom = code.is(open, 'operator') ? open : open - (code.is(open - 2, '~') ? 2 : 1);
        this.readFunction(code.written({ from: nameFrom, to: parameters }), start, parameters, body);
        start = code.after(body);
      } else if (isNamespace) {
        this.definitions(open + 1, code.after(open) - 1, false);
        start = code.after(open);
      } else {
        const end = code.find(start, ';');
        if (isClass || !declarationsIn(code, { from: start, to: end }, to).length)
          this.nested({ from: start, to: end });
        else this.globals.push(this.simple(start, end, { end: code.tokens.length, constructs: [], labels: new Map() }));
        start = end + 1;
      }
    }
  }

  /** The brace that opens a function's body, if its parameters open at `open`. */
  private bodyAfter(open: number): number | undefined {
    const { code } = this;
    if (!code.is(open, '(')) return undefined;
    let body = code.find(open, '{', ';', '=');
    // A constructor's initialisers may have braces too.
    const hasInitialisers = code.find(open, ':') < body;
    while (hasInitialisers && code.is(body, '{') && code.isName(body - 1)) body = code.find(code.after(body), '{', ';');
    return code.is(body, '{') ? body : undefined;
  }

  /** Reads the classes and lambdas that are defined within a statement. */
  private nested({ from, to }: Span): void {
    const { code } = this;
    for (let at = from; at < to; at++) {
      const open = code.after(at);
      if (code.is(at, 'struct', 'class', 'union') && !code.is(at - 1, 'enum')) {
        const body = code.find(at, '{', ';', '=', '(');
        if (!code.is(body, '{')) continue;
        this.statementAt.fill(undefined, body, code.after(body));
        this.definitions(body + 1, code.after(body) - 1, true);
        at = code.after(body) - 1;
      } else if (code.is(at, '[') && code.isPrefix(at) && code.is(open, '(', '{') && !code.is(at - 1, 'auto', '&')) {
        const body = code.is(open, '{') ? open : this.bodyAfter(open);
        if (body === undefined) continue;
        this.statementAt.fill(undefined, open, code.after(body));
        this.readFunction('operator()', open, open, body);
        at = code.after(body) - 1;
      }
    }
  }

  private readFunction(name: string, from: number, open: number, body: number): void {
    const [{ code, at: resumeAt }, to] = [this, this.code.after(body)];
    const close = open === body ? open : code.after(open);
    const parameters = code
      .split({ from: open + 1, to: close - 1 })
      .filter((span) => code.written(span) !== 'void')
      .map((span) => declarationsIn(code, span, to)[0]);
    const of = { name, from, to, parameters, locals: [] } as unknown as WrittenFunction;
    const place: Place = { of, end: to, constructs: [], labels: new Map() };
    of.header = this.add('parameters', { from, to: Math.max(close, from + 1) }, place, []);
    of.header.declared = parameters.flatMap((parameter) => parameter ?? []);
    this.functions.push(of);
    const colon = code.find(close, ':', '{');
    const first = colon < body ? this.initialisers({ from: colon + 1, to: body }, place, of.header) : of.header;
    this.at = body;
    for (const exit of this.statement([first.next], place)) exit.push(null);
    for (const jump of this.statements.slice(of.header.index))
      if (code.is(jump.from, 'goto')) jump.next.push(...(place.labels.get(code.text(jump.from + 1)) ?? []));
    this.at = resumeAt;
  }

  /** A constructor's list gives fields their first values, as a declaration does for variables. */
  private initialisers(span: Span, place: Place, header: WrittenStatement): WrittenStatement {
    const statement = this.add('plain', span, place, [header.next]);
    statement.declared = this.code.split(span).map((declarator) => {
      const at = declarator.from;
      return { name: this.code.text(at), at, end: place.end, type: { from: at, to: at }, declarator };
    });
    return statement;
  }

  /** Each of `ways` leads to the new statement. */
  private add(kind: Statement['kind'], { from, to }: Span, { of, guard }: Place, ways: Exit[]): WrittenStatement {
    const [line, lastLine] = [this.code.line(from), this.code.line(to - 1)];
    const described = {
      kind,
      line,
      lastLine,
      function: of?.name ?? '',
      calls: [],
      ...(guard !== undefined && { guard }),
    };
    const statement = { index: this.statements.length, from, to, described, declared: [], next: [] };
    this.statements.push(statement);
    for (let at = from; at < to; at++) this.statementAt[at] = statement;
    for (const way of ways) way.push(statement);
    return statement;
  }

  private declare(statement: WrittenStatement, span: Span, { of, end }: Place): void {
    statement.declared = declarationsIn(this.code, span, end);
    of?.locals.push(...statement.declared);
  }

  /** A statement that runs from `from` to the semicolon or bracket at `end`. */
  private simple(from: number, end: number, place: Place, ways: Exit[] = []): WrittenStatement {
    const statement = this.add('plain', { from, to: this.code.is(end, ';') ? end + 1 : end }, place, ways);
    this.declare(statement, { from, to: end }, place);
    this.nested(statement);
    return statement;
  }

  private clause(from: number, to: number, place: Place, ways: Exit[]): Exit[] {
    if (from === to) return ways;
    const statement = this.simple(from, to, place, ways);
    statement.to = to;
    return [statement.next];
  }

  private condition(span: Span, place: Place, ways: Exit[]): WrittenStatement & { otherwise: Exit } {
    const statement = this.add('condition', span, place, ways);
    if (this.code.find(span.from, '=') < span.to) this.declare(statement, span, place);
    this.nested(span);
    return Object.assign(statement, { otherwise: [] });
  }

  /** Reads the brackets after `if`, `while` or `switch`. */
  private bracketed(place: Place, ways: Exit[]): WrittenStatement & { otherwise: Exit } {
    const open = this.code.find(this.at, '(');
    const [semicolon, to] = [this.code.find(open + 1, ';'), this.code.after(open) - 1];
    this.at = to + 1;
    if (semicolon >= to) return this.condition({ from: open + 1, to }, place, ways);
    return this.condition({ from: semicolon + 1, to }, place, this.clause(open + 1, semicolon, place, ways));
  }

  /** Reads one statement, to which `ways` lead, and returns the ways out of it. */
  private statement(ways: Exit[], place: Place): Exit[] {
    const { code, at } = this;
    const word = code.text(at);
    const macroWord = code.macros.get(word)?.body?.[0]?.text;
    if (word === '{') {
      const inner = { ...place, end: code.after(at) };
      let out = ways;
      for (this.at++; this.at < inner.end - 1; ) out = this.statement(out, inner);
      this.at = inner.end;
      return out;
    }
    if (['if', 'for', 'while', 'do', 'switch'].includes(word) || (macroWord === 'for' && code.is(at + 1, '('))) {
      // What the head declares lasts to the end of the body, which is known only once that has been read.
      const [first, inner] = [place.of?.locals.length, { ...place, end: Infinity }];
      const out = word === 'if' ? this.branch(ways, inner) : this.construct(ways, inner);
      for (const local of place.of?.locals.slice(first) ?? []) local.end = Math.min(local.end, this.at);
      return out;
    }
    if (word === 'try') {
      this.at++;
      const out = this.statement(ways, place);
      while (code.is(this.at, 'catch')) {
        this.at = code.after(this.at + 1);
        out.push(...this.statement([], place));
      }
      return out;
    }
    if (word === 'case' || (code.is(at + 1, ':') && (word === 'default' || code.isName(at)))) {
      const choice = code.isName(at) ? undefined : place.constructs.find((each) => each.choice)?.choice;
      if (!choice) place.labels.set(word, []);
      this.at = code.find(at, ':') + 1;
      return [...ways, choice?.next ?? (place.labels.get(word) as Exit)];
    }
    // A macro may be a whole statement, with no semicolon after it.
    const isWholeMacro = /^[;}]$/.test(code.macros.get(word)?.body?.at(-1)?.text ?? '');
    const end = isWholeMacro ? (code.is(at + 1, '(') ? code.after(at + 1) : at + 1) : code.find(at, ';');
    this.at = Math.max(at + 1, code.is(end, ';') ? end + 1 : end);
    return end === at ? ways : this.afterSimple(this.simple(at, end, place, ways), place);
  }

  private afterSimple(statement: WrittenStatement, { of, constructs }: Place): Exit[] {
    const { code } = this;
    const { from, described } = statement;
    const isExit = code.is(code.is(from, 'std') ? from + 2 : from, ...EXITS);
    if (!isExit && !code.is(from, 'return', 'throw', 'goto', 'break', 'continue')) return [statement.next];
    described.kind = 'jump';
    if (code.is(from, 'return')) statement.next.push(null);
    if (isExit || code.is(from, 'return', 'throw')) described.skipsTo = code.line(isExit ? -1 : (of?.to ?? 0) - 1);
    if (code.is(from, 'break', 'continue'))
      constructs.find(({ choice }) => !choice || code.is(from, 'break'))?.jumps.push(statement);
    return [];
  }

  private branch(ways: Exit[], place: Place): Exit[] {
    const condition = this.bracketed(place, ways);
    const inner = { ...place, guard: condition.index };
    const out = this.body([condition.next], inner);
    if (!this.code.is(this.at, 'else')) return [...out, condition.otherwise];
    this.at++;
    return [...out, ...this.body([condition.otherwise], inner)];
  }

  /** A statement, with any labels before it. */
  private body(ways: Exit[], place: Place): Exit[] {
    const out = this.statement(ways, place);
    return this.code.is(this.at - 1, ':') ? this.body(out, place) : out;
  }

  /** Reads a loop or a `switch`. */
  private construct(ways: Exit[], outer: Place): Exit[] {
    const { code, at } = this;
    const construct: Construct = { jumps: [] };
    const jumps = (word: string) => construct.jumps.filter(({ from }) => code.is(from, word)).map(({ next }) => next);
    const body = (into: Exit[], guard: number | undefined) => {
      const out = this.body(into, { ...outer, guard, constructs: [construct, ...outer.constructs] });
      for (const { described } of construct.jumps) described.skipsTo = code.line(this.at - 1);
      return [...out, ...jumps('continue')];
    };
    if (code.is(at, 'switch')) {
      const choice: WrittenStatement = this.bracketed(outer, ways);
      delete choice.otherwise;
      construct.choice = choice;
      const hasDefault = code.is(code.find(this.at + 1, 'default'), 'default');
      return [...body([], choice.index), ...jumps('break'), ...(hasDefault ? [] : [choice.next])];
    }
    if (code.is(at, 'do')) {
      const first: Exit = [];
      this.at++;
      const condition = this.bracketed(outer, body([...ways, first], outer.guard));
      condition.next.push(...first);
      this.at++;
      return [condition.otherwise, ...jumps('break')];
    }
    const { condition, step } = this.loopHead(ways, outer);
    const out = body([condition.next], condition.index);
    for (const way of step ? this.clause(step.from, step.to, { ...outer, guard: condition.index }, out) : out)
      way.push(condition);
    return [condition.otherwise, ...jumps('break')];
  }

  private loopHead(ways: Exit[], place: Place): { condition: WrittenStatement & { otherwise: Exit }; step?: Span } {
    const { code, at } = this;
    if (code.is(at, 'while')) return { condition: this.bracketed(place, ways) };
    const [first, close] = [code.find(at + 2, ';'), code.after(at + 1) - 1];
    this.at = close + 1;
    if (first >= close) {
      // A loop over a range, or one that a macro makes, has a head that is all one statement.
      const condition = this.condition({ from: at, to: close + 1 }, place, ways);
      if (code.is(at, 'for')) this.declare(condition, { from: at + 2, to: code.find(at + 2, ':') }, place);
      return { condition };
    }
    const second = code.find(first + 1, ';');
    const span = first + 1 < second ? { from: first + 1, to: second } : { from: first, to: second + 1 };
    const condition = this.condition(span, place, this.clause(at + 2, first, place, ways));
    return { condition, step: { from: second + 1, to: close } };
  }
}
