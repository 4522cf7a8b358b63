// The variables, items, fields and calls that a statement names.
import { type Code, holds, type Span } from './Code.ts';
import type { Syntax, WrittenStatement } from './Syntax.ts';

/** A path such as `*p` or `a[i].x`. */
export interface Mention extends Span {
  /** The token of the variable from which it starts. */
  root: number;
  /** A target is only assigned to, or has only its address taken. One that is filled is a target if it is written. */
  role: 'read' | 'updated' | 'filled' | 'target';
  /** With the operator that assigns to it. Code that works on it has a position in here. */
  reach: Span;
  /** The right side of `&&` or `||` that it is in, which may not be run. */
  gate: Span | undefined;
  /** Whether something else in the statement may change it before it is read. */
  mayBeChanged: boolean;
}

/** A call of what may be the student's own function. */
export interface WrittenCall extends Span {
  name: number;
  /** Whether the statement makes use of what it returns. */
  isUsed: boolean;
}

/** These write over their first argument. */
const FILLERS = /^(memset|memcpy|strn?cpy|sn?printf|itoa|fill|iota)(_s)?$/;
export const ITEM_METHODS = ['at', 'front', 'back', 'top'];
const LOGICAL = ['&&', '||', 'and', 'or'];

/** The token after the path that starts with the name at `root`. */
function afterPath(code: Code, root: number): number {
  for (let at = root + 1; ; ) {
    if (code.is(at, '[')) at = code.after(at);
    else if (!code.is(at, '.', '->')) return at;
    else if (!code.is(at + 2, '(')) at += 2;
    else if (code.is(at + 1, ...ITEM_METHODS)) at = code.after(at + 2);
    else return at;
  }
}

function roleOf(code: Code, { from, to }: Span, statement: WrittenStatement): Mention['role'] {
  const isMacroLoop =
    from === statement.from + 2 &&
    !!statement.otherwise &&
    code.macros.get(code.text(statement.from))?.body?.[0]?.text === 'for';
  if (code.is(to, '=') || (code.is(from - 1, '&') && code.isPrefix(from - 1)) || isMacroLoop) return 'target';
  if (/^([-+*/%&|^]=|<<=|>>=|\+\+|--)$/.test(code.text(to)) || code.is(from - 1, '++', '--')) return 'updated';
  if (code.is(from - 1, '>>')) return code.find(statement.from, 'cin') < from ? 'target' : 'filled';
  return code.is(from - 1, '(') && FILLERS.test(code.text(from - 2)) ? 'filled' : 'read';
}

/** Both lists are in the order of the text, so what is outermost comes first. */
export function mentionsIn(syntax: Syntax, statement: WrittenStatement): { paths: Mention[]; calls: WrittenCall[] } {
  const { code, statementAt } = syntax;
  const { declared, described } = statement;
  const [paths, calls, gates]: [Mention[], WrittenCall[], Span[]] = [[], [], []];
  /** Where the first thing ends that may change a variable. */
  let firstEffect = code.find(statement.from, ',', ';');
  for (let at = statement.from; at < statement.to && described.kind !== 'parameters'; at++) {
    if (code.is(at, 'sizeof')) at = code.after(at + 1);
    if (statementAt[at] !== statement || declared.some((each) => holds(each.type, at) || each.at === at)) continue;
    if (code.is(at, ...LOGICAL)) gates.push({ from: at + 1, to: code.find(at + 1, ...LOGICAL, '?', ':', ',', ';') });
    if (code.is(at, '++', '--')) firstEffect = Math.min(firstEffect, at);
    if (!code.isName(at)) continue;
    const isMember = code.is(at - 1, '.', '->');
    if (code.is(at + 1, '(')) {
      const to = code.after(at + 1);
      const from = isMember ? paths.find((path) => path.to === at - 1 || path.to === to)?.root : at;
      const isWhole = from === statement.from && described.kind !== 'condition' && code.is(to, ';', ')', ',');
      const isUsed = !isWhole && !code.is(to, '=');
      if (from !== undefined && !code.is(at - 1, '::')) calls.push({ from, to, name: at, isUsed });
      firstEffect = Math.min(firstEffect, to - 1);
    } else if (!isMember && !code.is(at - 1, '::') && !code.is(at + 1, '::')) {
      const to = afterPath(code, at);
      let from = at;
      // In `*p++` and `*v.begin()`, the star applies to more than the path.
      while (code.is(from - 1, '*') && code.isPrefix(from - 1) && !code.is(to, '++', '--', '.', '->')) from--;
      const role = roleOf(code, { from, to }, statement);
      const isAssigned = role === 'updated' || code.is(to, '=');
      const reach = { from: code.is(from - 1, '++', '--') ? from - 1 : from, to: isAssigned ? to + 1 : to };
      const gate = gates.filter((each) => holds(each, at)).at(-1);
      paths.push({ from, to, root: at, role, reach, gate, mayBeChanged: firstEffect < from });
    }
  }
  const ownCalls = calls.filter(({ name }) => described.calls.includes(code.text(name)));
  for (const path of paths) path.mayBeChanged ||= ownCalls.some((call) => !holds(call, path.root));
  return { paths, calls };
}
