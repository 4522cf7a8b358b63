// The arithmetic of an animation.

/** How far `progress` is through the part of a step from `start` to `end`. */
export function during(progress: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (progress - start) / (end - start)));
}

export function eased(part: number): number {
  return part * part * (3 - 2 * part);
}

export function between(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

/** From 0 up to 1 and back, as a thrown thing goes. */
export function arc(part: number): number {
  return 4 * part * (1 - part);
}
