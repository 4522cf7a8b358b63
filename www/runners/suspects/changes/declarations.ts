// Changes to what a name is: its type, its size, its value as a constant, or whose variable it is.
import type { Finding, UnsetVariable } from '../../../core/core.ts';
import { type Declaration, lineAt, type Outline, type Slot, textOf } from '../outline/outline.ts';
import { type Change, type ChangeKind, replace, type Span } from './change.ts';
import { Tokens } from './Tokens.ts';

/** What is known of a program beside its text. */
export interface Clues {
  isCpp: boolean;
  unset: UnsetVariable[];
  finding: Finding;
}

const NARROW = /^(unsigned )?short( int)?\b|^float\b/;
const MOST_USES = 8;
/** In characters. */
const LONG_INPUT = 80;

/** A local's declaration is changed with its whole block. Any other needs a build. */
function redeclare(
  { text }: Outline,
  { block, isParameter, name }: Declaration,
  kind: ChangeKind,
  span: Span,
  replacement: string,
): Change {
  const needsBuild = !block || isParameter;
  const alone: Slot = {
    kind: 'statement',
    from: span[0],
    to: span[1],
    names: [],
    body: 0,
    isInLoop: false,
    canBreak: false,
  };
  return { ...replace(text, needsBuild ? alone : block, kind, span, replacement), subject: name, needsBuild };
}

/** Each build takes long, so an array is tried only if the fault's line names it or the input is long. */
function mayBeShort({ text }: Outline, { name, block }: Declaration, { line, suspicion, example }: Finding): boolean {
  if (block) return true;
  if (line && !suspicion) return !!text.split('\n')[line - 1]?.split(/\W+/).includes(name);
  return !example || example.input.length > LONG_INPUT;
}

/** A size that has a name is changed where that is defined. */
function enlarged(outline: Outline, declaration: Declaration): Change {
  const { sizesAt } = declaration;
  const span: Span = [sizesAt[0]?.[0] as number, sizesAt.at(-1)?.[1] as number];
  const sizes = sizesAt.map((size) => outline.text.slice(...size));
  const constant = outline.constants.find(({ name }) => name === sizes[0]);
  const larger = (size: string, isSquare: boolean) => (isSquare ? `(${size}) + 1000` : `(${size}) * 20 + 2000`);
  if (!constant)
    return redeclare(
      outline,
      declaration,
      'short-array',
      span,
      sizes.map((size) => larger(size, sizes.length > 1)).join(']['),
    );
  const [{ from, to }, global] = [constant, { ...declaration, block: undefined }];
  const isSquare = outline.declarations.some((other) => other.sizesAt.length > 1);
  const size = outline.text.slice(from, to);
  return {
    ...redeclare(outline, global, 'short-array', [from, to], `(${larger(size, isSquare)})`),
    otherPlace: span[0],
  };
}

function* redeclarations(
  outline: Outline,
  declaration: Declaration,
  { isCpp, unset, finding }: Clues,
): Generator<Change> {
  const { name, type, at, typeAt, sizesAt, isParameter, block } = declaration;
  const scope = block ? textOf(outline, block) : outline.text;
  if (NARROW.test(type))
    yield redeclare(outline, declaration, 'narrow-type', typeAt, type.startsWith('float') ? 'double' : 'long long');
  const isGivenFraction = new RegExp(String.raw`\b${name}\s*=[^=;][^;,]*\d\.\d`).test(scope);
  if (type === 'int' && isGivenFraction) yield redeclare(outline, declaration, 'whole-variable', typeAt, 'double');
  if (!isParameter && sizesAt.length && mayBeShort(outline, declaration, finding)) yield enlarged(outline, declaration);
  const end = sizesAt.length ? (sizesAt.at(-1)?.[1] as number) + 1 : at + name.length;
  const variable = unset.find((one) => one.name === name && one.line === lineAt(outline.text, at));
  for (const value of !variable ? [] : variable.isSingle ? ['0', '1'] : ['{0}'])
    yield redeclare(outline, declaration, 'unset', [end, end], ` = ${value}`);
  const isSet = new RegExp(
    String.raw`(?:[;{})]|else)\s*${name}(\.\w+|\[[^\]]*\])*\s*([-+*/]?=(?!=)|\+\+|--)[^;)]*[;(]`,
  ).test(scope);
  const isCopy = isParameter && !/[[*]/.test(type) && !/&\s*$/.test(outline.text.slice(typeAt[1], at));
  // A function that returns a value may well use a parameter as a variable of its own.
  if (!isCopy || !isSet || /\breturn\b\s*[^;\s]/.test(scope)) return;
  const change = redeclare(outline, declaration, 'by-value', [at, at], '&');
  // C has no references, and pointers would change every use. The parameter is still a suspect.
  yield { ...change, edits: isCpp ? change.edits : [], isGlaring: true };
}

/** A constant may be an array's size, so its value is changed where it is used. */
function* constants(outline: Outline): Generator<Change> {
  for (const { name, from, to } of outline.constants) {
    const uses = outline.leaves.filter((slot) => new Tokens(outline, slot).all.includes(name));
    const word = new RegExp(String.raw`(?<![\w.])${name}\b`, 'g');
    for (const offset of uses.length && uses.length <= MOST_USES ? ['+ 1', '- 1'] : []) {
      const edits = uses.map((slot) => ({ slot, text: textOf(outline, slot).replace(word, `(${name} ${offset})`) }));
      yield { kind: 'number', span: [from, to], edits };
    }
  }
}

/** A Python function that assigns to a name has its own variable of that name. */
function* globals(outline: Outline): Generator<Change> {
  const top = outline.bodies.at(-1)?.statements[0]?.slot.names ?? [];
  for (const { gaps, statements } of outline.bodies.slice(0, -1)) {
    const [first, last] = [gaps[0], statements.at(-1)];
    if (!first || !last) continue;
    const { text } = outline;
    const [head, body] = [
      text.slice(text.lastIndexOf('def ', first.from), first.from),
      text.slice(first.from, last.slot.to),
    ];
    const isHidden = (name: string) =>
      new RegExp(String.raw`(?<![\w.])${name}\s*(,[\w, ]+)?[-+*/]?=(?!=)`).test(body) &&
      !new RegExp(String.raw`global\b.*\b${name}\b`).test(body);
    const hidden = top.map(({ name }) => name).filter((name) => isHidden(name) && !head.split(/\W+/).includes(name));
    const edit = { slot: first, text: `global ${hidden.join(', ')}\n${head.match(/[ \t]*$/)?.[0]}` };
    if (hidden.length)
      yield { kind: 'not-global', span: [first.from, first.from], subject: hidden.join(', '), edits: [edit] };
  }
}

export function* declarationChanges(outline: Outline, clues: Clues): Generator<Change> {
  const redeclared = outline.declarations.flatMap((declaration) => [...redeclarations(outline, declaration, clues)]);
  // There may be time to build only the first.
  yield* redeclared.sort((a, b) => Number(a.kind === 'short-array') - Number(b.kind === 'short-array'));
  yield* constants(outline);
  if (outline.isPython) yield* globals(outline);
}
