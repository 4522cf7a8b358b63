// The part of a scene that every game has. A game adds its own moves and options.
import { type Params, printUnless } from '../../app/links/params.ts';

/**
 * A second run beside the first: under other rules, or as a program logged it, a line per step.
 * `mistakes` lists the known mistakes of a student's program that those rules stand for.
 */
export type Comparison =
  | { rules: string; mistakes?: string | undefined; log?: undefined }
  | { log: string; rules?: undefined; mistakes?: undefined };

export interface Scene {
  /** The input, or undefined for the sample. */
  input: string | undefined;
  /** The rules as a link holds them; empty for the problem's own. */
  rules: string;
  comparison: Comparison | undefined;
  /** Options that change how the game is shown, and not the game. */
  display: object;
}

type Common = Omit<Scene, 'display'>;

function parseComparison({ vs, mistakes, log }: Params): Comparison | undefined {
  if (vs !== undefined) return { rules: vs, mistakes };
  return log === undefined ? undefined : { log };
}

export function parseScene(params: Params): Common {
  return { input: params.in, rules: params.rules ?? '', comparison: parseComparison(params) };
}

export function printScene({ input, rules, comparison }: Common): Params {
  return {
    in: input,
    rules: printUnless(rules, ''),
    vs: comparison?.rules,
    mistakes: comparison?.mistakes,
    log: comparison?.log,
  };
}
