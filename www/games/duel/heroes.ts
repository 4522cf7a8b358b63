/** X, then Z. */
export type Side = 0 | 1;

export const SIDES: Side[] = [0, 1];
export const LETTERS = ['X', 'Z'] as const;
export const NAMES = ['hero-x', 'hero-z'] as const;
export const COLOURS = ['first', 'second'] as const;

export function forBoth<T>(make: (side: Side) => T): [T, T] {
  return [make(0), make(1)];
}

/** The hero whom a lesson's question names. */
export function askedAbout(ask: string | undefined): Side | undefined {
  return SIDES.find((side) => ask?.startsWith(`${LETTERS[side].toLowerCase()}-`));
}

export function isAboutMoving(ask: string | undefined): boolean {
  return ask === 'fight' || !!ask?.endsWith('-cell');
}
