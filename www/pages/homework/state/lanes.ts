/** How many of a class's programs, or of its matches, run at once. Each lane may take a few hundred MB. */
export const LANES = Math.min(4, Math.max(2, globalThis.navigator?.hardwareConcurrency ?? 2));
