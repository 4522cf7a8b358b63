/** X, then Z. */
export type Side = 0 | 1;

export const SIDES: Side[] = [0, 1];
export const LETTERS = ['X', 'Z'] as const;
export const NAMES = ['hero-x', 'hero-z'] as const;
export const COLOURS = ['first', 'second'] as const;

export function forBoth<T>(make: (side: Side) => T): [T, T] {
  return [make(0), make(1)];
}
