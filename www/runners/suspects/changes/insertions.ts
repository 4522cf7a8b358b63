// Changes that add a statement, made of what the program does elsewhere.
import { type Block, type Outline, type Slot, textOf } from '../outline/outline.ts';
import type { Change, ChangeKind } from './change.ts';
import { inserted } from './layout.ts';
import { nearest, type Vocabulary } from './vocabulary.ts';

/** Of each sort of phrase, how many of the nearest are tried. */
const NEAREST = { statements: 4, counters: 3, unchanged: 3, targets: 2 };
const NEXT_CASE = /^\s*(\/\/.*\s*)*(case|default)\b/;

/** What may have been forgotten at a block's end: to count, or to turn round. */
const updatesAt = (slot: Slot, { counters, targets }: Vocabulary): string[] => [
  ...nearest(counters, slot, NEAREST.counters).flatMap((name) => [`${name} -= 1`, `${name} += 1`]),
  ...nearest(targets, slot, NEAREST.targets).map((name) => `${name} = -${name}`),
];

/** For a variable that never changes: to count the rounds, or to keep another's value for the next. */
function firstUpdates({ names }: Slot, name: string): string[] {
  const type = names.find((other) => other.name === name)?.type;
  const sources = names.filter((other) => other.name !== name && other.type === type).slice(-NEAREST.targets);
  return [`${name} += 1`, ...sources.map((source) => `${name} = ${source.name}`)];
}

export function* insertions(outline: Outline, { statements, gaps }: Block, vocabulary: Vocabulary): Generator<Change> {
  const [first, last, end] = [gaps[0], statements.at(-1)?.slot, outline.isPython ? '' : ';'];
  const copiesAt = (slot: Slot) => nearest(vocabulary.statements, slot, NEAREST.statements);
  const resets = first?.isInLoop
    ? nearest(vocabulary.counters, first, NEAREST.counters).map((name) => `${name} = 0${end}`)
    : [];
  for (const text of first ? [...resets, ...copiesAt(first)] : [])
    yield {
      kind: 'insertion',
      span: [first?.from as number, first?.from as number],
      edits: [inserted(outline, first as Slot, text)],
    };
  if (!last || /^(break|continue|return)\b/.test(textOf(outline, last))) return;

  const gap = gaps.at(-1);
  const isOneStatement = !gap && statements.length === 1 && statements[0]?.kind === 'plain';
  const joined = (text: string) =>
    outline.isPython ? `${textOf(outline, last)}; ${text}` : `{ ${textOf(outline, last)} ${text} }`;
  const append = (kind: ChangeKind, text: string): Change => ({
    kind,
    span: [last.to, last.to],
    edits: [gap ? inserted(outline, gap, text) : { slot: last, text: joined(text) }],
  });
  if (!gap && !isOneStatement) return;
  const slot = gap ?? last;
  const fallsThrough = !!gap && NEXT_CASE.test(outline.text.slice(gap.from));
  if (slot.canBreak)
    yield {
      ...append(fallsThrough ? 'falls-through' : 'insertion', `break${end}`),
      isGlaring: fallsThrough && statements.at(-1)?.kind === 'plain',
    };
  for (const update of updatesAt(slot, vocabulary)) yield append('update', update + end);
  for (const name of slot.isInLoop ? nearest(vocabulary.unchanged, slot, NEAREST.unchanged) : [])
    for (const update of firstUpdates(slot, name)) yield { ...append('never-updated', update + end), subject: name };
  for (const copy of gap ? copiesAt(gap) : []) yield append('insertion', copy);
}
