/** From `from` to `to`, both included. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** From 0 to 1. Multiples of an irrational number scatter evenly, and the same way each time. */
export const scattered = (i: number, irrational: number): number => (i * irrational) % 1;
