import { blocksIn, type Outline } from '../outline/outline.ts';
import type { Change } from './change.ts';
import { conditionChanges } from './conditions.ts';
import { type Clues, declarationChanges } from './declarations.ts';
import { insertions } from './insertions.ts';
import { moves } from './moves.ts';
import { slips } from './slips.ts';
import { statementChanges } from './statements.ts';
import { Tokens } from './Tokens.ts';
import { traps } from './traps.ts';
import { vocabularyOf } from './vocabulary.ts';

/** Every small change to a program. Of those that come to the same text, the first is kept. */
export function changesOf(outline: Outline, clues: Clues): Change[] {
  const vocabulary = vocabularyOf(outline);
  const inLeaves = outline.leaves.flatMap((slot) => {
    const tokens = new Tokens(outline, slot);
    return [...traps(tokens), ...slips(tokens, vocabulary), ...conditionChanges(tokens, vocabulary)];
  });
  const inBlocks = [...blocksIn(outline.bodies)].flatMap((block) => [
    ...statementChanges(outline, block, vocabulary),
    ...insertions(outline, block, vocabulary),
  ]);
  const moved = outline.bodies.flatMap((body) => [...moves(outline, body)]);
  const seen = new Set<string>();
  return [...declarationChanges(outline, clues), ...inLeaves, ...inBlocks, ...moved].filter(({ edits, span }) => {
    const key = edits.map(({ slot, text }) => `${slot.from} ${slot.to} ${text}`).join('\0') || String(span);
    return !seen.has(key) && seen.add(key);
  });
}
