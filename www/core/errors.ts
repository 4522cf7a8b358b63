// Bad input, as opposed to a fault of ours. It is put into words only when it is shown.
import type { Messages } from '../generated/messages.js';
import type { Refusal } from './core.ts';

/** A sentence by its id. */
export interface Message {
  message: keyof Messages;
  args?: Record<string, string | number> | undefined;
}

/** Refused by the core or by the page, with the name of the file that it came from. */
export type InputError = (Refusal | Message) & { file?: string | undefined };

export function isInputError(thrown: unknown): thrown is InputError {
  return (
    typeof thrown === 'object' &&
    thrown !== null &&
    !(thrown instanceof Error) &&
    ('cause' in thrown || 'message' in thrown)
  );
}

export function refuse(message: Message['message'], args?: Message['args']): never {
  throw { message, args } satisfies Message;
}

/** Anything else that was thrown is a fault of ours, and is thrown on. */
export function asInputError(thrown: unknown): InputError {
  if (isInputError(thrown)) return thrown;
  throw thrown;
}

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: InputError };

export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (thrown) {
    return { error: asInputError(thrown) };
  }
}
