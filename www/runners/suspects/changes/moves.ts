// Changes to when a statement runs.
import { type Block, blocksIn, type Outline, type Slot, type Statement, textOf } from '../outline/outline.ts';
import type { Change } from './change.ts';
import { inserted, removed } from './layout.ts';
import { Tokens } from './Tokens.ts';
import { fits, phraseOf } from './vocabulary.ts';

/** How many statements one may be moved past, and how long it may be, in characters. */
const FURTHEST = 6;
const LONGEST = 900;

interface Place {
  block: Block;
  index: number;
}

/** Where what a statement assigns is first used within a later one, as when it was worked out before a loop. */
function gapBeforeUse(outline: Outline, { block, index }: Place, name: string): Slot | undefined {
  const uses = ({ kind, slot }: Statement) => kind === 'plain' && new Tokens(outline, slot).all.includes(name);
  const inner = [...blocksIn(block.statements.slice(index + 1).flatMap(({ blocks }) => blocks))];
  const user = inner.find(({ statements }) => statements.some(uses));
  return user?.gaps[user.statements.findIndex(uses)];
}

/** The likeliest first: past a neighbour, out of its block, into a neighbour's, and then further. */
function destinations(place: Place, parent: Place | undefined): Slot[] {
  const {
    block: { gaps, statements },
    index,
  } = place;
  const past = (count: number) => [gaps[index - count], gaps[index + 1 + count]];
  return [
    ...past(1),
    ...(parent?.block.gaps.slice(parent.index, parent.index + 2) ?? []),
    statements[index - 1]?.blocks.at(-1)?.gaps.at(-1),
    statements[index + 1]?.blocks[0]?.gaps[0],
    ...Array.from({ length: FURTHEST - 1 }, (_, more) => past(2 + more)).flat(),
  ].flatMap((gap) => gap ?? []);
}

export function* moves(outline: Outline, block: Block, parent?: Place): Generator<Change> {
  for (const [index, { kind, slot, blocks }] of block.statements.entries()) {
    for (const inner of blocks) yield* moves(outline, inner, { block, index });
    const [text, tokens] = [textOf(outline, slot), new Tokens(outline, slot)];
    if (kind === 'declaration' || kind === 'definition' || text.length > LONGEST) continue;
    const phrase = phraseOf(tokens, 0, tokens.all.length - 1);
    const needsLoop = slot.canBreak && /\b(break|continue)\b/.test(text);
    const isFormula = tokens.at(1) === '=' && phrase.needs.length > 1;
    const use = isFormula ? gapBeforeUse(outline, { block, index }, tokens.at(0)) : undefined;
    for (const gap of [...(use?.isInLoop ? [use] : []), ...destinations({ block, index }, parent)]) {
      if (!fits(phrase, gap) || (needsLoop && !gap.canBreak)) continue;
      const passed = block.statements[block.gaps.indexOf(gap) - Number(gap.from > slot.from)];
      yield {
        kind: gap === use ? 'worked-out-once' : kind === 'plain' ? 'move' : 'block-move',
        subject: tokens.at(0),
        span: [slot.from, slot.to],
        edits: [removed(outline, slot), inserted(outline, gap, text, slot.from)],
        otherPlace: passed?.slot.from,
        // The last line that it passes.
        destination:
          gap.from > slot.from
            ? outline.text.slice(0, gap.from).trimEnd().length
            : gap.from + outline.text.slice(gap.from).search(/\S|$/),
      };
    }
  }
}
