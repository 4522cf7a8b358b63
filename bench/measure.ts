export interface Row {
  what: string;
  ours: string;
  baseline: string;
  target: string;
  holds: boolean;
}

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

export const median = (values: number[]): number => quantile(values, 0.5);
export const ms = (value: number): string => `${value.toFixed(1)} ms`;
export const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

/** Gives the seconds that it took too. */
export async function timed<T>(work: () => T | Promise<T>): Promise<[number, T]> {
  const start = performance.now();
  const result = await work();
  return [(performance.now() - start) / 1000, result];
}

/** An n×n board of counts from 0 to 1000, in our format. */
export function boardText(n: number): string {
  let state = n;
  const cell = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * 1001);
  };
  return `${n}\n${Array.from({ length: n }, () => `${Array.from({ length: n }, cell).join(' ')}\n`).join('')}`;
}
