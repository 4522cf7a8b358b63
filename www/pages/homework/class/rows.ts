// The gradebook's rows, joined to the files and judgements that the page holds, and put into words.
import type { ClassFile, Row as CoreRow, TeachersMark } from '../../../core/core.ts';
import { briefOf } from '../../../features/judging/words.ts';
import type { Source } from '../../../runners/base/source.ts';
import { inWords, t } from '../../../ui/i18n/language.ts';
import type { ProgramJudgement } from '../state/programMarker.ts';

export interface Row extends Omit<CoreRow, 'file' | 'files' | 'rivals'> {
  /** From 1. */
  number: number;
  file: ClassFile | undefined;
  files: ClassFile[];
  rivals: ClassFile[];
  /** The marked file, if it is a program that can be judged. */
  source: Source | undefined;
  judgement: ProgramJudgement | undefined;
  /** What broke in the page while the program was judged. */
  failure: string | undefined;
  /** What became of a program that has no judgement, such as a bot's place in the table. */
  summary: string | undefined;
  mark: TeachersMark;
  /** What the teacher wrote on a hand-in that this one has replaced. */
  earlierMark: TeachersMark | undefined;
}

export const studentName = ({ student }: Pick<Row, 'student'>): string => `${student.number} ${student.name}`.trim();

export function explanationOf({ remark, failure, judgement, summary }: Row): string {
  if (failure) return t('marking-broke', { detail: failure });
  if (remark) return inWords(remark);
  return judgement ? briefOf(judgement) : (summary ?? '');
}
