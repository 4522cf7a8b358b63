// What a teacher decides about one student, as intents.
import type { ClassFile, TeachersMark } from '../../../core/core.ts';
import type { FileChoice, HomeworkIntent } from '../state/update.ts';
import type { Row } from './rows.ts';

export const choose = (files: ClassFile[], choice: FileChoice): HomeworkIntent => ({
  type: 'chooseFiles',
  choices: files.map(({ path }) => [path, choice]),
});

/** Makes `chosen` the one of the row's files that is marked. */
export const chooseToMark = ({ files }: Row, chosen: ClassFile): HomeworkIntent => ({
  type: 'chooseFiles',
  choices: files.map(({ path }) => [path, { counts: path === chosen.path || undefined }]),
});

export const setMark = ({ key }: Row, changes: TeachersMark): HomeworkIntent => ({ type: 'mark', key, changes });
