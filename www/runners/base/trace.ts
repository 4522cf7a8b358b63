// A run that is traced line by line. Only its lines are kept; to see variables, the program is run again.
import type { Request } from '../../core/core.ts';

/** An entry is one line as it runs: its number, plus this much for each call that is under way. */
export const DEPTH = 1 << 18;
/** Calls deeper than this all count the same, so that an entry fits 32 bits. */
export const DEEPEST = 1 << 13;

/** How much a snapshot holds. */
export const SHOWN = { calls: 6, items: 60, rows: 12, characters: 200, levels: 4 };

export interface TraceRequest {
  request: Request;
  /** The run is cut after this many entries. */
  limit: number;
  /** The first entry for which snapshots are taken. */
  watchFrom?: number;
}

export interface Trace {
  /** The entries, starting at `watchFrom` if that is given. */
  entries: Uint32Array;
  isCut: boolean;
  /** The snapshots as JSON, which crosses to the page faster than objects do. */
  snapshots: string[];
  /** Prints and reads of unset variables, each with the index of its entry. */
  prints: [number, string][];
  unsetReads: [number, string][];
  /** The entry with the first fault that the program survived. */
  faultAt?: number | undefined;
  /** Of a bot's calls, those that returned: how many entries there were by then, and the code, if it was a gesture's. */
  calls?: { end: number; code: number | undefined }[];
}
