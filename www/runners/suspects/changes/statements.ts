// Changes to whether a statement runs, and to what governs it.
import { type Block, type Outline, type Slot, type Statement, textOf } from '../outline/outline.ts';
import type { Change, Span } from './change.ts';
import { logicOf } from './conditions.ts';
import { indentAt, removed, startsLine } from './layout.ts';
import { nearest, type Vocabulary } from './vocabulary.ts';

const MOST_GUARDS = 3;

const whole = ({ from, to }: Slot): Span => [from, to];
const keyword = ({ from }: Slot, word: string): Span => [from, from + word.length];

function* removals(outline: Outline, { slot, kind }: Statement, { tests }: Vocabulary): Generator<Change> {
  const [text, gone] = [textOf(outline, slot), removed(outline, slot)];
  if (text === gone.text) return;
  if (outline.isPython || !/^return\b(?!\s*;)/.test(text))
    yield { kind: 'removal', span: whole(slot), edits: [gone], isRemoval: true };
  if (kind !== 'plain' || (outline.isPython && !startsLine(outline.text, slot.from))) return;
  // What is asked of one object may be wanted of this statement's.
  const [object] = text.match(/^\w+\.(?=\w+\()/) ?? [];
  const ofObject = object && outline.isPython ? tests.filter((test) => /^\w+\.\w+\W+\d*$/.test(test.text)) : [];
  const borrowed = new Set(ofObject.map((test) => test.text.replace(/^\w+\./, object as string)));
  for (const test of [...[...borrowed].slice(0, MOST_GUARDS), ...nearest(tests, slot, MOST_GUARDS)])
    for (const guard of [test, `${logicOf(outline.isPython).not}(${test})`]) {
      const guarded = outline.isPython ? `if ${guard}: ${text}` : `{ if (${guard}) ${text} }`;
      yield { kind: 'more-conditions', span: [slot.from, slot.from], edits: [{ slot, text: guarded }] };
    }
}

/** The next statement should have been a part of this one: its `else`, or more of its body. */
function* joins(outline: Outline, { kind, slot, blocks, conditions }: Statement, next: Statement): Generator<Change> {
  const [nextText, gone] = [textOf(outline, next.slot), removed(outline, next.slot)];
  if (kind === 'if' && next.kind === 'if' && blocks.length === conditions.length) {
    const otherwise = outline.isPython ? `\n${indentAt(outline.text, slot.from)}el` : ' else ';
    const chained = { slot, text: textOf(outline, slot) + otherwise + nextText };
    yield { kind: 'not-else', span: keyword(next.slot, 'if'), edits: [chained, gone] };
  }
  const body = blocks.at(-1);
  const only = !outline.isPython && !body?.gaps.length && body?.statements[0]?.slot;
  if (!only) return;
  const edits = [{ slot: only, text: `{ ${textOf(outline, only)} ${nextText} }` }, gone];
  if (textOf(outline, only) === ';') yield { kind: 'empty-body', span: whole(only), edits, isRemoval: true };
  else yield { kind: 'missing-braces', span: [next.slot.to, next.slot.to], edits };
}

/** How often a body runs: at least once, at most once, or for as long as it is needed. */
function* repetitions(outline: Outline, { slot, blocks, conditions: [condition] }: Statement): Generator<Change> {
  const text = textOf(outline, slot);
  if (!condition || blocks.length > 1) return;
  if (/^do\b/.test(text)) {
    const edits = [{ slot, text: `if (${textOf(outline, condition)}) ${text}` }];
    yield { kind: 'runs-once', span: keyword(slot, 'do'), otherPlace: condition.from, edits };
  } else if (/^if\b/.test(text))
    yield { kind: 'not-repeated', span: keyword(slot, 'if'), edits: [{ slot, text: text.replace('if', 'while') }] };
}

/** A later branch is tried first, or is tried whether or not an earlier one was taken. */
function* branchOrder(outline: Outline, { conditions, slot: chain }: Statement): Generator<Change> {
  const { and, not } = logicOf(outline.isPython);
  for (const [index, slot] of conditions.slice(0, -1).entries()) {
    const next = conditions[index + 1] as Slot;
    const later = { slot, text: `(${textOf(outline, slot)}) ${and} ${not}(${textOf(outline, next)})` };
    yield { kind: 'branch-order', span: whole(slot), edits: [later], otherPlace: next.from, destination: next.from };
    const otherwise = outline.text.slice(chain.from, next.from).match(/\b(else(?=\s+if\s*\($)|el(?=if\s*$))/);
    if (!otherwise) continue;
    const from = chain.from + (otherwise.index as number);
    const span: Span = [from, from + otherwise[0].length];
    const text = outline.text.slice(chain.from, from) + outline.text.slice(span[1], chain.to);
    yield {
      kind: 'only-else',
      span,
      edits: [{ slot: chain, text: outline.isPython ? text : `{ ${text} }` }],
      isRemoval: true,
    };
  }
}

export function* statementChanges(outline: Outline, { statements }: Block, vocabulary: Vocabulary): Generator<Change> {
  const isChangeable = (statement?: Statement): statement is Statement =>
    !!statement && statement.kind !== 'declaration' && statement.kind !== 'definition';
  for (const [index, statement] of statements.entries()) {
    const next = statements[index + 1];
    if (!isChangeable(statement)) continue;
    yield* removals(outline, statement, vocabulary);
    yield* repetitions(outline, statement);
    yield* branchOrder(outline, statement);
    if (isChangeable(next)) yield* joins(outline, statement, next);
  }
}
