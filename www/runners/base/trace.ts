// A run that is followed line by line. Only its lines are kept: to see the variables at some of them, it is run again.
import type { Request } from '../../core/core.ts';

/** An entry is one line as it runs: its number, plus this much for each call that is under way. */
export const DEPTH = 1 << 18;
/** Calls deeper than this all count the same, so that an entry fits 32 bits. */
export const DEEPEST = 1 << 13;

/** How much a snapshot holds. */
export const SHOWN = { calls: 6, items: 60, rows: 12, characters: 200, levels: 4 };

export interface Following {
  request: Request;
  /** The run is cut after this many entries. */
  limit: number;
  /** From this entry on, it takes snapshots. */
  watchFrom?: number;
}

export interface Trace {
  /** From `watchFrom` on, if that is given. */
  entries: Uint32Array;
  isCut: boolean;
  /** As JSON, which crosses to the page without a pause. */
  snapshots: string[];
  /** Each by the entry in which it happened. */
  prints: [number, string][];
  unsetReads: [number, string][];
  /** The entry with the first fault that the program ran on from. */
  faultAt?: number | undefined;
}
