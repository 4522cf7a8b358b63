// The proof and the tree, handed over a step at a time.
import type { Branch, Proof, Share } from '../../core/core.ts';
import { CANCEL, GATHER, SORT } from './limits.ts';

/** The cell on which the three cases are shown. Letters stand in where the board has none to offer. */
interface OneCell {
  row: number | 'i';
  column: number | 'j';
  count: number | 'a';
}

export interface ProofSoFar {
  step: number;
  cell: OneCell;
  shares: (Pick<Share, 'number' | 'cells'> & Partial<Share>)[];
  swaps: Pick<Proof['swaps'][number], 'gives' | 'takes'>[];
}

/** A position, with its margin once that has been worked out. */
export interface TreeNode {
  pick: number;
  margin: number | undefined;
  branches: TreeNode[];
}

export interface TreeSoFar {
  root: TreeNode;
  /** The picks that come before the root. */
  from: number;
  levels: number;
}

/** The fullest cell with two different numbers. */
export function oneCell({ shares }: Proof): OneCell {
  const cells = shares.flatMap(({ number: row, cells: counts }) =>
    shares.map(({ number: column }, j) => ({ row, column, count: row === column ? 0 : (counts[j] ?? 0) })),
  );
  const [fullest] = cells.sort((a, b) => b.count - a.count);
  return fullest?.count ? fullest : { row: 'i', column: 'j', count: 'a' };
}

export function proofSoFar(proof: Proof, step: number): ProofSoFar {
  return {
    step,
    cell: oneCell(proof),
    shares: proof.shares.map(({ number, cells, total, owner, rank }) => ({
      number,
      cells,
      total: step >= GATHER ? total : undefined,
      owner: step >= CANCEL ? owner : undefined,
      rank: step >= SORT ? rank : undefined,
    })),
    swaps: proof.swaps.slice(0, Math.max(0, step - SORT)).map(({ gives, takes }) => ({ gives, takes })),
  };
}

/** Margins are known where at most one number is free, and each step works out one level more. */
export function treeSoFar({ pick, margin, branches }: Branch, step: number): TreeNode {
  return {
    pick,
    margin: branches.length <= step + 1 ? margin : undefined,
    branches: branches.map((branch) => treeSoFar(branch, step)),
  };
}
