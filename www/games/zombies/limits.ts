/** A larger board is painted on a canvas. */
export const SMALL = 12;
/** Up to the second subtask's size, a canvas board has a button for each number too. */
export const BUTTONED = 20;

/** A tree shows this many last picks, which is as many as the core will draw. */
export const TREE_LEVELS = 4;

/** The steps of the proof, as `view=proof` numbers them. Its swaps follow. */
export const [HALVES, SPLIT, GATHER, CANCEL, SORT] = [0, 1, 2, 3, 4];
/** `view=full-proof` begins earlier, with one cell. Its three cases come one by one, up to `HALVES`. */
export const ONE_CELL = -4;
