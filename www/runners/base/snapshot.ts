// A program's variables just after one line has run. The runners make these, and recordings store them.

/** A value as its language writes it, `null` if it is not set yet, a group of values, or one that cannot be shown. */
export type Value = string | null | Group | { hidden: string };

export interface Group {
  /** What stands before and after the items, such as `[` and `]`. */
  around: [string, string];
  items: Value[];
  /** Each item's field or key. */
  keys?: string[];
  /** How many items are left out at the end. */
  more?: number;
}

/** Where a call can have several of one name, the line that declares each tells them apart. The last hides the rest. */
export type Variable = [name: string, value: Value, declared?: number];

/** A call that is under way. At depth 0 are the variables outside any function. */
export interface Call {
  name: string;
  depth: number;
  line: number;
  variables: Variable[];
}

export interface Snapshot {
  /** The innermost first. Those in the middle of a deep recursion are left out. */
  calls: Call[];
  /** The line is not over: it is about to call this function. */
  calling?: string;
  /** What the line read before anything had set it. */
  unset?: string;
  /** The end of what has been printed. */
  printed?: string;
}
