// The student at this computer. They give their number once, and it names whatever they hand in.
import { startAfresh } from '../../app/address/tabState.ts';
import type { Params } from '../../app/links/params.ts';
import { documents } from '../../app/storage/documents.ts';
import { isStudentsPackage } from '../../core/embedded.ts';
import { attempt, type InputError } from '../../core/errors.ts';
import { orNothing, setting } from '../../core/storage.ts';
import { readStudentNumber } from '../../core/studentNumber.ts';
import { joined } from '../documents/drafts.ts';
import { DRAFTS } from '../documents/kinds.ts';
import { StudentProgress } from './progress.ts';

/** Empty until it has been given. */
export const studentNumber = setting('student-number');
/** The number that was given or confirmed in this tab. Any other may be the last student's. */
export const confirmedNumber = setting('confirmed-number', 'sessionStorage');

/** In a package each student has drafts of their own, so one who forgets to clear the computer shows and loses nothing. */
export const draftId = (problem: string): string =>
  isStudentsPackage && studentNumber.value ? `${problem} ${studentNumber.value}` : problem;

/** A package keeps each student's apart, as it does their drafts. */
export const myProgress = (): StudentProgress => new StudentProgress(isStudentsPackage ? studentNumber.value : '');

/** The attempt with which they last won a level. */
export const winOf = (game: string, level: number): Params | undefined => myProgress().get(`${game}/${level}`);
export const keepWin = (game: string, level: number, attempt: Params): void =>
  myProgress().set(`${game}/${level}`, attempt);

/** The problems on which this student has a draft. */
function problemsDrafted(): string[] {
  const problemOf = (id: string) => id.split(' ')[0] as string;
  return documents.all(DRAFTS).flatMap(([id]) => (id === draftId(problemOf(id)) ? problemOf(id) : []));
}

/** It is the same student, so their drafts and progress go with them. */
export function changeNumber(number: string): void {
  const drafted = problemsDrafted().map((problem) => [problem, draftId(problem)] as const);
  const progress = myProgress();
  studentNumber.value = confirmedNumber.value = number;
  progress.moveTo(myProgress());
  const moves = drafted.filter(([problem, from]) => from !== draftId(problem));
  documents.apply(
    moves.flatMap(([problem, from]) => [
      ...documents.edit(DRAFTS, draftId(problem), (there) => joined(there, documents.get(DRAFTS, from))),
      ...documents.edit(DRAFTS, from, () => undefined),
    ]),
  );
}

export function giveNumber(typed: string): InputError | undefined {
  return attempt(() => changeNumber(readStudentNumber(typed))).error;
}

/** The last student's drafts stay under their number. */
export function admitNextStudent(): void {
  studentNumber.value = '';
  startAfresh();
}

export async function eraseStudent(): Promise<void> {
  const drafts = problemsDrafted().map((problem) => ({ kind: DRAFTS, id: draftId(problem) }));
  // A browser that cannot erase has stored nothing, and loading the page anew is enough.
  await orNothing(() => documents.erase(drafts));
  myProgress().clear();
  admitNextStudent();
}
