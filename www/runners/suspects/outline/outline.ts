// A program as the search sees it: the places in its text where a change can go.

/** A variable or a field. Names of one `type` can stand for each other. */
export interface Name {
  name: string;
  type: string;
}

/** What is true where a slot stands. */
export interface Context {
  names: Name[];
  /** Where its function's body begins, or 0. */
  body: number;
  isInLoop: boolean;
  /** Whether `break` would do: in a loop or a `switch`. */
  canBreak: boolean;
}

/** A stretch of the source that can be replaced whole. */
export interface Slot extends Context {
  /**
   * A `gap` lies between statements and is empty. A `value` initialises a local variable, and a `clause` of a `for`
   * gives no value. A `table` is an initialiser that can hold no choice: a list, or a global variable's.
   */
  kind: 'statement' | 'gap' | 'condition' | 'value' | 'clause' | 'table';
  from: number;
  to: number;
  /** For a table: its variable, and where that one's declaration ends. */
  variable?: { name: string; end: number; isGlobal: boolean };
}

export interface Statement {
  kind: 'plain' | 'declaration' | 'definition' | 'if' | 'loop' | 'other';
  slot: Slot;
  /** The statements within it: each branch of an `if` with its `else if`s, or a body. */
  blocks: Block[];
  /** Those of an `if` and its `else if`s, or a loop's. */
  conditions: Slot[];
}

export interface Block {
  statements: Statement[];
  /** One before each statement, and one at the end. There are none in a body that is one statement without braces. */
  gaps: Slot[];
}

/** A C or C++ declaration of one variable, field or parameter. */
export interface Declaration extends Name {
  /** Where its name, its type's words and each of its array's sizes stand. */
  at: number;
  typeAt: [number, number];
  sizesAt: [number, number][];
  isParameter: boolean;
  /** The block to which it is local, or the body of a parameter's function. */
  block: Slot | undefined;
}

export interface Outline {
  text: string;
  isPython: boolean;
  /** The bodies of functions, and Python's top level. */
  bodies: Block[];
  /** The slots that hold no other, in the order of the text. */
  leaves: Slot[];
  /** Those of each struct or class. */
  fields: Name[][];
  /** Names for a number, by `#define` or `const`, with where the number stands. */
  constants: { name: string; from: number; to: number }[];
  declarations: Declaration[];
}

export function* blocksIn(blocks: Block[]): Generator<Block> {
  for (const block of blocks) {
    yield block;
    yield* blocksIn(block.statements.flatMap((statement) => statement.blocks));
  }
}

export const textOf = ({ text }: Outline, { from, to }: Slot): string => text.slice(from, to);

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
