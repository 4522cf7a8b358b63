// Where each position of a game tree goes, so that the whole tree fits.
import type { Size } from '../../ui/Drawing.tsx';
import type { TreeNode } from './explanations.ts';

export function leavesOf({ branches }: TreeNode): TreeNode[] {
  return branches.flatMap((branch) => (branch.branches.length ? leavesOf(branch) : [branch]));
}

interface TreeLayout {
  /** Whether the tree grows downwards rather than to the right. */
  isDown: boolean;
  font: number;
  /** `slot` counts leaves from 0, and may fall between two. */
  point(level: number, slot: number): [number, number];
}

/** The tree grows whichever way lets its margins, of `characters` each, be written larger. */
export function layOutTree(
  { width, height, em }: Size,
  levels: number,
  leaves: number,
  characters: number,
): TreeLayout {
  const label = 0.62 * characters + 0.5;
  const down = Math.min(width / leaves / Math.max(label, 1.6), height / (levels + 1) / 3.4);
  const right = Math.min(height / leaves / 1.3, width / (levels + 1) / (label + 1.6));
  const isDown = down >= right;
  const font = Math.min(1.4 * em, Math.max(down, right));
  const [breadth, start, end] = isDown
    ? [width, 1.2 * font, height - 2.2 * font]
    : [height, 0.6 * label * font, width - (label + 0.8) * font];
  return {
    isDown,
    font,
    point(level, slot) {
      const [across, along] = [((slot + 0.5) * breadth) / leaves, start + ((end - start) * level) / levels];
      return isDown ? [across, along] : [along, across];
    },
  };
}
