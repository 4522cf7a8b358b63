// Where a statement stands among the lines, and how another is written into a gap.
import { type Block, blocksIn, type Outline, type Slot } from '../outline/outline.ts';
import type { Edit } from './change.ts';

const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;

export const indentAt = (text: string, offset: number): string =>
  text.slice(lineStart(text, offset)).match(/^[ \t]*/)?.[0] as string;

export const startsLine = (text: string, offset: number): boolean =>
  !text.slice(lineStart(text, offset), offset).trim();

/** Takes a statement away. */
export const removed = ({ isPython }: Outline, slot: Slot): Edit => ({ slot, text: isPython ? 'pass' : ';' });

/** Puts a statement in a gap. In Python, one that stood at `origin` takes the indentation of its new block. */
export function inserted({ text, isPython, bodies }: Outline, gap: Slot, statement: string, origin = gap.from): Edit {
  if (!isPython) return { slot: gap, text: ` ${statement} ` };
  const { gaps } = [...blocksIn(bodies)].find((block) => block.gaps.includes(gap)) as Block;
  const newLine = `\n${indentAt(text, gaps[0]?.from as number)}`;
  const indented = statement.replaceAll(`\n${indentAt(text, origin)}`, newLine);
  return { slot: gap, text: gap === gaps.at(-1) ? newLine + indented : indented + newLine };
}
