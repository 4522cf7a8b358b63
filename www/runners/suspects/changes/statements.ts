// Changes to which statements there are, and to their order.
import { type Block, blocksIn, type Outline, type Slot, type Statement, textOf } from '../outline/outline.ts';
import type { Change, ChangeKind, Edit } from './change.ts';
import { logicOf } from './conditions.ts';
import { Tokens } from './Tokens.ts';
import { fits, nearest, type Phrase, phraseOf, type Vocabulary } from './vocabulary.ts';

/** How many statements one may be moved past, and how long it may be, in characters. */
const FURTHEST_MOVE = 6;
const LONGEST_MOVED = 900;
const MOST_COPIES = 4;
const MOST_TARGETS = 2;
const MOST_GUARDS = 3;

class Rearranger {
  /** The statements that could be wanted in a second place too. */
  private readonly copies: Phrase[];

  constructor(
    private readonly outline: Outline,
    private readonly vocabulary: Vocabulary,
  ) {
    const plain = outline.leaves.filter(
      (slot) => slot.kind === 'statement' && !/^(return|break|continue|pass)\b/.test(this.text(slot)),
    );
    this.copies = plain.map((slot) => this.phrase(slot));
  }

  *changes(block: Block, parent?: { block: Block; index: number }): Generator<Change> {
    for (const [index, statement] of block.statements.entries()) {
      if (statement.kind === 'definition') continue;
      if (statement.kind !== 'declaration') {
        yield* this.removals(statement);
        const distances = Array.from({ length: FURTHEST_MOVE }, (_, past) => past + 1);
        const gaps = distances.flatMap((past) => [block.gaps[index - past], block.gaps[index + 1 + past]]);
        const outer = parent?.block.gaps.slice(parent.index, parent.index + 2) ?? [];
        const neighbours = [
          block.statements[index - 1]?.blocks.at(-1)?.gaps.at(-1),
          block.statements[index + 1]?.blocks[0]?.gaps[0],
        ];
        yield* this.moves(
          statement,
          [...gaps.slice(0, 4), ...outer, ...neighbours, ...gaps.slice(4)].flatMap((gap) => gap ?? []),
          block,
        );
        yield* this.joins(statement, block.statements[index + 1]);
      }
      if (statement.kind === 'if') yield* this.branchOrder(statement, block.gaps[index + 1]);
      if (statement.kind === 'loop') yield* this.testFirst(statement);
      for (const inner of statement.blocks) yield* this.changes(inner, { block, index });
    }
    for (const [index, gap] of block.gaps.entries())
      yield* this.insertions(gap, block.statements[index - 1], index === block.statements.length);
  }

  private text(slot: Slot): string {
    return textOf(this.outline, slot);
  }

  private phrase(slot: Slot): Phrase {
    const tokens = new Tokens(this.outline, slot);
    return phraseOf(tokens, 0, tokens.all.length - 1);
  }

  private indentAt(offset: number): string {
    const { text } = this.outline;
    return text.slice(text.lastIndexOf('\n', offset - 1) + 1).match(/^[ \t]*/)?.[0] as string;
  }

  private nextCode(offset: number): number {
    return offset + this.outline.text.slice(offset).search(/\S|$/);
  }

  private get nothing(): string {
    return this.outline.isPython ? 'pass' : ';';
  }

  /** Puts a statement in a gap. In Python, one from `origin` takes the indentation of its new block. */
  private put(gap: Slot, statement: string, origin = gap.from): Edit {
    if (!this.outline.isPython) return { slot: gap, text: ` ${statement} ` };
    const block = [...blocksIn(this.outline.bodies)].find(({ gaps }) => gaps.includes(gap)) as Block;
    const indent = this.indentAt(block.gaps[0]?.from as number);
    const text = statement.replaceAll(`\n${this.indentAt(origin)}`, `\n${indent}`);
    return { slot: gap, text: gap === block.gaps.at(-1) ? `\n${indent}${text}` : `${text}\n${indent}` };
  }

  private of(kind: ChangeKind, { from, to }: Slot, ...edits: Edit[]): Change {
    return { kind, span: [from, to], edits };
  }

  private *removals({ slot, kind }: Statement): Generator<Change> {
    const text = this.text(slot);
    if (text === this.nothing) return;
    if (this.outline.isPython || !/^return\b(?!\s*;)/.test(text))
      yield { ...this.of('removal', slot, { slot, text: this.nothing }), isRemoval: true };
    if (kind !== 'plain') return;
    const { isPython } = this.outline;
    const ownsLine =
      this.indentAt(slot.from) ===
      this.outline.text.slice(this.outline.text.lastIndexOf('\n', slot.from - 1) + 1, slot.from);
    if (isPython && !ownsLine) return;
    for (const test of nearest(this.vocabulary.tests, slot, MOST_GUARDS))
      for (const guard of [test, `${logicOf(isPython).not}(${test})`]) {
        const guarded = isPython ? `if ${guard}: ${text}` : `{ if (${guard}) ${text} }`;
        yield { kind: 'more-conditions', span: [slot.from, slot.from], edits: [{ slot, text: guarded }] };
      }
  }

  private *moves({ slot }: Statement, gaps: Slot[], block: Block): Generator<Change> {
    const phrase = this.phrase(slot);
    if (phrase.text.length > LONGEST_MOVED || phrase.text === this.nothing) return;
    const canLeave = (gap: Slot) => gap.canBreak || !slot.canBreak || !/\b(break|continue)\b/.test(phrase.text);
    for (const gap of gaps.filter((gap) => fits(phrase, gap) && canLeave(gap))) {
      const change = this.of('move', slot, { slot, text: this.nothing }, this.put(gap, this.text(slot), slot.from));
      const passed = block.statements[block.gaps.indexOf(gap) - Number(gap.from > slot.from)];
      yield { ...change, otherPlace: passed?.slot.from, destination: this.nextCode(gap.from) };
    }
  }

  /** The next statement should have been a part of this one: its `else`, or more of its body. */
  private *joins(statement: Statement, next: Statement | undefined): Generator<Change> {
    if (!next || next.kind === 'declaration' || next.kind === 'definition') return;
    const { kind, slot, blocks, conditions } = statement;
    const gone = { slot: next.slot, text: this.nothing };
    if (kind === 'if' && next.kind === 'if' && blocks.length === conditions.length) {
      const otherwise = this.outline.isPython ? `\n${this.indentAt(slot.from)}el` : ' else ';
      const change = this.of(
        'not-else',
        next.slot,
        { slot, text: this.text(slot) + otherwise + this.text(next.slot) },
        gone,
      );
      yield { ...change, span: [next.slot.from, next.slot.from + 'if'.length] };
    }
    const body = blocks.at(-1);
    const only = !this.outline.isPython && !body?.gaps.length && body?.statements[0]?.slot;
    if (!only) return;
    const joined = { slot: only, text: `{ ${this.text(only)} ${this.text(next.slot)} }` };
    yield this.text(only) === ';'
      ? { ...this.of('empty-body', only, joined, gone), isRemoval: true }
      : { ...this.of('missing-braces', next.slot, joined, gone), span: [next.slot.to, next.slot.to] };
  }

  private *testFirst({ slot, conditions: [condition] }: Statement): Generator<Change> {
    if (!condition || !/^do\b/.test(this.text(slot))) return;
    const edit = { slot, text: `if (${this.text(condition)}) ${this.text(slot)}` };
    yield { kind: 'runs-once', span: [slot.from, slot.from + 'do'.length], otherPlace: condition.from, edits: [edit] };
  }

  /** A later branch is tried first, or is tried whether or not an earlier one was taken. */
  private *branchOrder({ conditions, blocks, slot: whole }: Statement, after: Slot | undefined): Generator<Change> {
    const { and, not } = logicOf(this.outline.isPython);
    for (const [index, slot] of conditions.entries()) {
      const next = conditions[index + 1];
      if (!next || conditions.length < blocks.length - 1) continue;
      const later = { slot, text: `(${this.text(slot)}) ${and} ${not}(${this.text(next)})` };
      yield { ...this.of('branch-order', slot, later), otherPlace: next.from, destination: next.from };
      const before = this.outline.text.slice(whole.from, next.from);
      const keyword = before.match(/\b(else\s+(?=if\s*\($)|el(?=if\s*$))/);
      if (!keyword || !after) continue;
      const from = whole.from + (keyword.index as number);
      const text = before.slice(0, keyword.index) + this.outline.text.slice(from + keyword[0].length, whole.to);
      yield {
        kind: 'only-else',
        isRemoval: true,
        span: [from, from + keyword[0].trimEnd().length],
        edits: [{ slot: whole, text }],
      };
    }
  }

  private *insertions(gap: Slot, before: Statement | undefined, isLast: boolean): Generator<Change> {
    const { isPython } = this.outline;
    if (before && /^(break|continue|return)\b/.test(this.text(before.slot))) return;
    const end = isPython ? '' : ';';
    const at = before?.slot.to ?? gap.from;
    const insert = (kind: ChangeKind, text: string): Change => ({ kind, span: [at, at], edits: [this.put(gap, text)] });
    const fallsThrough =
      !isPython && /^\s*(\/\/.*\s*)*(case|default)\b/.test(this.outline.text.slice(gap.from, gap.from + 200));
    if (gap.canBreak && isLast) yield insert(fallsThrough ? 'falls-through' : 'insertion', `break${end}`);
    if (!isLast && before) return;
    for (const copy of nearest(this.copies, gap, MOST_COPIES)) yield insert('insertion', copy);
    for (const target of nearest(this.vocabulary.targets, gap, MOST_TARGETS))
      for (const update of ['= 0', '+= 1', '-= 1', `= -${target}`])
        yield insert('insertion', `${target} ${update}${end}`);
  }
}

export function* statementChanges(outline: Outline, vocabulary: Vocabulary): Generator<Change> {
  const rearranger = new Rearranger(outline, vocabulary);
  for (const body of outline.bodies) yield* rearranger.changes(body);
}
