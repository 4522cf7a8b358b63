/** A larger board is painted on a canvas. */
export const SMALL = 12;
/** Up to the second subtask's size, a canvas board has a button for each number too. */
export const BUTTONED = 20;

/** The steps of the proof. Its swaps follow. */
export const [SPLIT, GATHER, CANCEL, SORT] = [1, 2, 3, 4];
