// What the DWARF says of a program, made whole from its source: Clang leaves out some variables altogether.
import type { Outline, StudentFunction, Variable } from '../../generated/lab/leitai.js';
import type { Value } from '../base/snapshot.ts';
import { plainText } from '../base/source.ts';
import { type AddressUses, addressUses } from './addressUses.ts';
import { Code, holds } from './syntax/Code.ts';
import { type Declaration, isBare } from './syntax/declarations.ts';
import { tokenFinder } from './syntax/positions.ts';
import { Syntax, type WrittenFunction } from './syntax/Syntax.ts';

export interface DeclaredVariable extends Variable {
  /** Where its scope ends, if the DWARF has no block for it. */
  lastLine?: number;
  /** Its value, if it has no place and the source leaves no doubt. */
  known?: Value | undefined;
}

export interface FullOutline extends Outline {
  syntax: Syntax;
  /** By site: its token. */
  siteTokens: number[];
  /** By function. One that a macro defines has none. */
  written: (WrittenFunction | undefined)[];
  addressUses: AddressUses;
}

/** `compiledText` is what was made of `source` for the compiler. */
export function fullOutline(outline: Outline, source: string, compiledText: string): FullOutline {
  const { sites, globals, functions, scopes } = outline;
  const declared = [...globals, ...scopes.flatMap(({ variables }) => variables)];
  const lines = new Set([...sites, ...functions, ...declared].map(({ line }) => line));
  const code = new Code(plainText(source), lines);
  const [syntax, tokenAt] = [new Syntax(code), tokenFinder(code, compiledText)];
  const siteTokens = sites.map(({ line, column }) => tokenAt(line, column));
  const written = functions.map(({ scope, line }, i) => {
    const own = siteTokens.filter((_, site) =>
      holds({ from: scope, to: functions[i + 1]?.scope ?? Infinity }, sites[site]?.scope ?? -1),
    );
    const named = syntax.functions.filter(
      ({ header: { described } }) => described.line <= line + 1 && line <= described.lastLine,
    );
    const innermost = own.map((token) => named.filter((each) => holds(each, token)).at(-1));
    return named.find((each) => innermost.includes(each));
  });
  const finder = new Finder(outline, code);
  functions.forEach((of, i) => void (written[i] && finder.addLocals(of, functions[i + 1], written[i])));
  for (const declaration of syntax.globals.flatMap((statement) => statement.declared)) finder.addGlobal(declaration);
  return { ...outline, syntax, siteTokens, written, addressUses: addressUses(outline, declared, code) };
}

/** Adds the variables that are only in the source. */
class Finder {
  private readonly unknownType: number;

  constructor(
    private readonly outline: Outline,
    private readonly code: Code,
  ) {
    this.unknownType = outline.types.push({ kind: 'other', size: 0, name: '' }) - 1;
  }

  /** One with brackets after its name may be a function, and an object with a constructor is never left out. */
  private isSurelyVariable({ name, at }: Declaration): boolean {
    return !this.code.is(at + 1, '(') && !this.code.macros.has(name);
  }

  private unplaced({ name, at }: Declaration): DeclaredVariable {
    return { name, line: this.code.line(at), type: this.unknownType, place: undefined, bits: undefined };
  }

  /** A global that nothing uses, or a constant that has been put in wherever it is used. */
  addGlobal(declaration: Declaration): void {
    const [{ code }, { globals }, { name, type, declarator }] = [this, this.outline, declaration];
    let global: DeclaredVariable | undefined = globals.find((each) => each.name === name);
    if (global?.place || global?.bits || !this.isSurelyVariable(declaration)) return;
    if (!global) {
      global = this.unplaced(declaration);
      globals.splice(globals.filter(({ line }) => line <= code.line(declaration.at)).length, 0, global);
    }
    // The size of an array is often written as `1e5 + 10`.
    const [isPlain, first = 0, added = 0] =
      code.written(declarator).match(/^[\w$]+(?:\s*=\s*(-?[1-9]\d*(?:e\d)?|0)(?:\s*\+\s*([1-9]\d*))?)?$/) ?? [];
    const [isWhole, value] = [
      /^((const|constexpr|static|int|long)\s*)+$/.test(code.written(type)),
      Number(first) + Number(added),
    ];
    if (isPlain && isWhole && value === (value | 0)) global.known = String(value);
  }

  addLocals(of: StudentFunction, next: StudentFunction | undefined, written: WrittenFunction): void {
    const [{ code }, scopes] = [this, this.outline.scopes.slice(of.scope, next?.scope)];
    const variables: DeclaredVariable[] = scopes[0]?.variables ?? [];
    const has = (name: string, line: number) =>
      scopes.some((scope) => scope.variables.some((each) => each.name === name && each.line === line));
    const implicit = Number(of.returnsInMemory) + Number(has('this', 0));
    const isOneForOne = implicit + written.parameters.length === of.parameters;
    let index = Number(has('this', 0));
    written.parameters.forEach((parameter, i) => {
      if (!parameter) return;
      if (!has(parameter.name, 0) && this.isSurelyVariable(parameter)) {
        const type = isOneForOne ? this.parameterType(of, parameter, i - written.parameters.length) : undefined;
        const found = type === undefined ? {} : { type, place: { local: implicit + i, offsets: [0] } };
        variables.splice(index, 0, { ...this.unplaced(parameter), line: 0, ...found });
      }
      index++;
    });
    for (const local of written.locals) {
      if (has(local.name, code.line(local.at)) || !this.isSurelyVariable(local)) continue;
      const uses = code.tokens
        .slice(local.at + 1, local.end)
        .flatMap(({ text }, i) => (text === local.name ? local.at + 1 + i : []));
      const variable = { ...this.unplaced(local), lastLine: code.line(local.end - 1) };
      // A struct that is going to be returned is made where the caller wants it.
      if (of.returnsInMemory && uses.some((at) => code.is(at - 1, 'return') && code.is(at + 1, ';')))
        Object.assign(variable, { type: of.result, place: { local: 0, offsets: [0] } });
      else if (!uses.length && isBare(code, local)) variable.known = null;
      variables.push(variable);
    }
  }

  /** The type of a struct that is passed by value. `fromEnd` is -1 for the last parameter. */
  private parameterType(
    { symbol }: StudentFunction,
    { type, at, declarator }: Declaration,
    fromEnd: number,
  ): number | undefined {
    if (at !== declarator.from || this.code.is(at + 1, '[')) return undefined;
    const demangled = new Code(symbol, new Set());
    const open = demangled.tokens.map(({ text }) => text).lastIndexOf('(');
    const exact = demangled.split({ from: open + 1, to: demangled.after(open) - 1 }).at(fromEnd);
    const plain = (name: string) => name.replace(/\b(const|struct|class)\b|\w+::|[\s$]|(?<=\d)ul/gi, '');
    const wanted = plain(open >= 0 && exact ? demangled.written(exact) : this.code.written(type));
    const types = new Set(this.outline.names.flatMap(([name, index]) => (plain(name) === wanted ? index : [])));
    return types.size === 1 ? [...types][0] : undefined;
  }
}
