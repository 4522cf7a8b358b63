// What a teacher does to a whole class. Whatever is replaced or erased can be brought back.

import type { Params } from '../../../app/links/params.ts';
import type { ClassFile, Student } from '../../../core/core.ts';
import { attempt } from '../../../core/errors.ts';
import { type Label, t } from '../../../ui/i18n/language.ts';
import { type Assignment, hasAnswers, printAssignment } from './assignment.ts';
import { keyOf } from './programMarker.ts';
import type { Received } from './receive.ts';
import type { ClassRecord } from './record.ts';
import { type ClassStore, storeOf } from './store.ts';

export type ClassIntent =
  | { type: 'received'; received: Received }
  | { type: 'openRecord'; record: ClassRecord; hasMarks: boolean }
  | { type: 'clearHandIns' }
  | { type: 'erase' };

export interface ClassChange {
  /** The assignment from now on, if it has changed. */
  params?: Params | undefined;
  notice?: Label | undefined;
  /** Whether the change adds hand-ins, so that the page should show the class. */
  hasHandIns?: boolean;
  undo(): void;
}

export function noteInput(store: ClassStore, { path, text }: Pick<ClassFile, 'path' | 'text'>): void {
  store.decide({ inputFrom: { path, key: keyOf(text) } });
}

/** A table that reads back the same, whatever the names hold. */
function rosterText(students: Student[]): string {
  const headings = { number: t('column-student'), name: t('column-name') };
  return [headings, ...students].map(({ number, name }) => `${number}\t${name}`).join('\n');
}

/** Undoing brings back what was there, beside any files and marks that have come since. */
function undoing(store: ClassStore, keepsLater: boolean): () => void {
  const before = store.record;
  return () => {
    const now = store.record;
    const paths = new Set(before.files.map(({ path }) => path));
    const later = keepsLater ? now.files.filter(({ path }) => !paths.has(path)) : [];
    const marks = keepsLater ? { ...before.marks, ...now.marks } : before.marks;
    store.put({ ...before, files: [...before.files, ...later], marks });
  };
}

/** What was decided about one set of tests would be wrong for the next. */
const NO_TEST_CHOICES = { problemName: undefined, fileName: undefined };

type Reopen = (params: Params) => Assignment;

function take(assignment: Assignment, received: Received, reopen: Reopen): ClassChange {
  const { files, listed, input, hasHandIns, replacesTests } = received;
  const store = storeOf(assignment.problem.id);
  const before = store.record;
  const roster = listed.length ? rosterText(listed) : before.roster;
  store.put({ ...before, ...(replacesTests && NO_TEST_CHOICES), files, roster });
  // An input that comes with hand-ins may be a student's, so it never replaces the teacher's.
  const isWanted = hasAnswers(assignment) && assignment.seed === undefined;
  const offered = input && isWanted && (!hasHandIns || assignment.input === undefined) ? input : undefined;
  const params = { ...printAssignment(assignment), in: offered?.text };
  const isTaken = offered && !attempt(() => reopen(params)).error;
  if (isTaken) noteInput(store, offered);
  const replacesRoster = before.roster !== '' && before.roster !== roster;
  return {
    params: isTaken ? params : undefined,
    hasHandIns,
    notice: replacesRoster ? 'roster-replaced' : (replacesTests && 'tests-replaced') || undefined,
    undo() {
      const { files, roster, inputFrom, problemName, fileName } = before;
      store.put({ ...store.record, files, roster, inputFrom, problemName, fileName });
    },
  };
}

/** `reopen` throws if an assignment is refused. */
export function changeClass(assignment: Assignment, intent: ClassIntent, reopen: Reopen): ClassChange {
  const { problem } = intent.type === 'openRecord' ? reopen(intent.record.params) : assignment;
  const store = storeOf(problem.id);
  const undo = undoing(store, intent.type !== 'openRecord');
  switch (intent.type) {
    case 'received':
      return take(assignment, intent.received, reopen);
    case 'openRecord': {
      const { params, roster } = intent.record;
      if (intent.hasMarks) store.put(intent.record);
      else store.decide({ params, roster: roster || store.record.roster });
      return {
        params,
        notice: intent.hasMarks ? 'marks-opened' : 'assignment-opened',
        hasHandIns: intent.hasMarks,
        undo,
      };
    }
    case 'clearHandIns':
      store.put({ ...store.record, ...NO_TEST_CHOICES, files: [], choices: {}, marks: {}, otherMarks: undefined });
      store.programs.erase();
      return { notice: 'hand-ins-cleared', undo };
    case 'erase':
      store.erase();
      return { params: { game: store.problem }, notice: 'class-erased', undo };
  }
}
