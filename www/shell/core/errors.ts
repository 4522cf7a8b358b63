import type { Messages } from '../../generated/messages.js';
import type { Refusal } from './core.ts';

/** Something that the page itself refuses. Like a refusal of the core, it is worded only when shown. */
export interface Trouble {
  message: keyof Messages;
  args?: Record<string, string | number>;
}

/** Bad input, as opposed to a fault of ours. */
export type Problem = (Refusal | Trouble) & { file?: string };

export function isProblem(thrown: unknown): thrown is Problem {
  return (
    typeof thrown === 'object' &&
    thrown !== null &&
    !(thrown instanceof Error) &&
    ('cause' in thrown || 'message' in thrown)
  );
}

export function refuse(message: Trouble['message'], args?: Trouble['args']): never {
  throw { message, args } satisfies Trouble;
}

export function asProblem(thrown: unknown): Problem {
  if (isProblem(thrown)) return thrown;
  throw thrown;
}

export type Attempt<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (thrown) {
    return { problem: asProblem(thrown) };
  }
}
