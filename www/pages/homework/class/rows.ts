// The gradebook's rows, joined to the files and judgements that the page holds, and put into words.
import type { ClassFile, Row as CoreRow, Judgement } from '../../../core/core.ts';
import { briefOf, inWords } from '../../../features/judging/words.ts';
import type { ProgramText } from '../../../runners/base/source.ts';
import { t } from '../../../ui/i18n/language.ts';
import type { TeachersMark } from '../state/record.ts';

export interface Row extends Omit<CoreRow, 'file' | 'files' | 'rivals'> {
  /** From 1. */
  number: number;
  file: ClassFile | undefined;
  files: ClassFile[];
  rivals: ClassFile[];
  /** The marked file, if it is a program that can be judged. */
  /** What its program is known by among those being judged. */
  taskKey: string | undefined;
  source: ProgramText | undefined;
  judgement: Judgement | undefined;
  /** What broke in the page while the program was judged. */
  failure: string | undefined;
  mark: TeachersMark;
}

export const studentName = ({ student }: Row): string => `${student.number} ${student.name}`.trim();

export function explanationOf({ remark, failure, judgement }: Row): string {
  if (failure) return t('marking-broke', { detail: failure });
  if (remark) return inWords(remark);
  return judgement ? briefOf(judgement) : '';
}
