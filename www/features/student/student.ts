// The student at this computer. They give their number once, and it names whatever they hand in.
import { handInName } from '../../core/core.ts';
import type { InputError } from '../../core/errors.ts';
import { setting } from '../../core/storage.ts';

/** Empty until it has been given. */
export const studentNumber = setting('student-number');

export function giveNumber(typed: string): InputError | undefined {
  const number = handInName(typed)?.replace(/\.txt$/, '');
  if (!number) return { message: 'bad-student-number', args: { text: typed.trim() } };
  studentNumber.value = number;
  return undefined;
}
