import { handInName } from './core.ts';
import { refuse } from './errors.ts';

/** A typed student number, as a hand-in's name has it. Throws if it is not one. */
export function readStudentNumber(typed: string): string {
  return handInName(typed)?.replace(/\.txt$/, '') ?? refuse('bad-student-number', { text: typed.trim() });
}
