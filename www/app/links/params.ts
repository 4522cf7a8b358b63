// A link's parameters as typed values, and back. A value that is the usual one is left out.
import { numberIn, type Refusal } from '../../core/core.ts';

export type Params = Readonly<Record<string, string | undefined>>;

export const LARGEST_SEED = 2 ** 32 - 1;

export function parseNumber(params: Params, key: string, min: number, max: number): number | undefined {
  const text = params[key];
  return text === undefined ? undefined : numberIn(key, text, min, max);
}

/** The first choice is the usual one. Any text that is not a choice is refused. */
export function parseChoice<T extends string>(params: Params, key: string, choices: readonly T[]): T {
  const text = params[key];
  const chosen = text === undefined ? choices[0] : choices.find((choice) => choice === text.toLowerCase());
  if (chosen) return chosen;
  const cause = { kind: 'bad-choice', name: key, text: text?.slice(0, 32) ?? '', choices: choices.join(', ') } as const;
  throw { line: undefined, column: undefined, cause } satisfies Refusal;
}

export function parseFlag(params: Params, key: string): boolean {
  return params[key] !== undefined;
}

export function printFlag(on: boolean): string | undefined {
  return on ? '1' : undefined;
}

export function printUnless<T extends string | number>(value: T, usual: T): string | undefined {
  return value === usual ? undefined : String(value);
}

export function sameParams(a: Params, b: Params): boolean {
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
}

/** Parameters as one value, to keep or to nest in a link. */
export function toQuery(params: Params): string {
  return String(
    new URLSearchParams(Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined)),
  );
}

export const fromQuery = (query = ''): Params => Object.fromEntries(new URLSearchParams(query));

/** A seed that is short enough to read out. */
export const freshSeed = (): number => Math.floor(Math.random() * 1e6);
