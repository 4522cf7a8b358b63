// What a teacher decides about one student.
import type { ClassFile } from '../../../core/core.ts';
import type { FileChoice, TeachersMark } from '../state/record.ts';
import type { ClassStore } from '../state/store.ts';
import type { Row } from './rows.ts';

export function choose(store: ClassStore, files: ClassFile[], choice: FileChoice): void {
  const choices = { ...store.decisions.peek().choices };
  for (const { path } of files) choices[path] = { ...choices[path], ...choice };
  store.decide({ choices });
}

/** Makes `file` the one of the row's that is marked. */
export function chooseToMark(store: ClassStore, { files }: Row, file: ClassFile): void {
  choose(store, files, { counts: undefined });
  choose(store, [file], { counts: true });
}

export function setMark(store: ClassStore, key: string, changes: TeachersMark): void {
  const { marks } = store.decisions.peek();
  store.decide({ marks: { ...marks, [key]: { ...marks[key], ...changes } } });
}

/** What the teacher has written on it goes along, unless the student has a mark already. */
export function giveTo(store: ClassStore, row: Row, owner: string): void {
  setMark(store, owner, { ...row.mark, ...store.decisions.peek().marks[owner] });
  choose(store, row.files, { owner });
}
