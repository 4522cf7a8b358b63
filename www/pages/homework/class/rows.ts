// One row for each student: which file is marked, what came of it, and what the teacher added.
import {
  type ClassFile,
  type Diagnosis,
  type Entry,
  type Judgement,
  type MarkedClass,
  passes,
} from '../../../core/core.ts';
import type { Written } from '../../../runners/base/source.ts';
import { isTooLong } from '../../../runners/base/source.ts';
import type { Judged } from '../state/programMarker.ts';
import type { Decisions, TeachersMark } from '../state/record.ts';

/** The file that is marked. */
export interface Work {
  entry: Entry;
  /** The student's number; or, for a hand-in that has none, the path of its first file. */
  key: string;
  /** All of the student's. */
  files: ClassFile[];
  /** Its rivals too, itself first. Empty if nothing can be marked. */
  rivals: ClassFile[];
  /** Those of the other kind: programs if an answer is marked, and answers if a program is. */
  others: ClassFile[];
  /** Why that file, or the hand-in as a whole, cannot be read. */
  flaw: ClassFile['flaw'];
  /** The program needs another of the student's files. */
  isSplit: boolean;
  /** For a student who has no file: one that may yet be theirs. */
  perhaps: ClassFile | undefined;
  diagnosis?: Diagnosis | undefined;
  /** For a program that can be judged. */
  source?: Written | undefined;
}

export interface Row extends Work {
  /** From 1. */
  number: number;
  judgement?: Judgement | undefined;
  /** What broke while it was judged, that was not the program. */
  failure?: string | undefined;
  verdict: string | undefined;
  /** As it was worked out. Nothing is no zero: it means that the teacher must look. */
  ownScore: number | undefined;
  score: number | undefined;
  mark: TeachersMark;
}

export function workOf(marked: MarkedClass, all: ClassFile[], prefers: Decisions['prefers']): Work[] {
  const at = (places: number[]) => places.map((place) => all[place] as ClassFile);
  const unsure = marked.sorted.entries.filter(({ candidates }) => candidates.length);
  return marked.sorted.entries.map((entry) => {
    const { student, standing, programs } = entry;
    const [files, answers] = [at(entry.files), marked.answers ? entry.answers : []];
    const isChosen = (places: number[]) => at(places)[0]?.counts;
    const prefersProgram = isChosen(programs) || (!isChosen(answers) && prefers === 'programs');
    const isProgram = programs.length > 0 && (!answers.length || prefersProgram);
    const [own, others] = isProgram ? [programs, answers] : [answers, programs];
    const [place = -1] = own;
    const [file, language] = [all[place], marked.languages[place]];
    const tooLong = isProgram && file && isTooLong(file.text) ? 'too-large' : undefined;
    const flaw = file ? (file.flaw ?? tooLong) : files.find((other) => other.flaw)?.flaw;
    const isSplit = entry.split.includes(place);
    return {
      entry,
      isSplit,
      perhaps: files.length
        ? undefined
        : at(
            unsure.find(({ candidates }) => candidates.some(({ number }) => number === student.number))?.files ?? [],
          )[0],
      key: standing === 'known' || standing === 'unlisted' ? student.number : (files[0]?.path ?? ''),
      files,
      rivals: at(own),
      others: at(others),
      flaw,
      diagnosis: isProgram || flaw ? undefined : marked.answers?.diagnoses[place],
      source: isProgram && file && language && !flaw && !isSplit ? { language, text: file.text } : undefined,
    };
  });
}

export function rowOf(work: Work, index: number, judged: Judged | undefined, mark: TeachersMark = {}): Row {
  const { files, rivals, flaw, diagnosis } = work;
  const [judgement, failure] = judged && 'failure' in judged ? [undefined, judged.failure] : [judged, undefined];
  const isUnreadable = files.length > 0 && (flaw || !rivals.length);
  const verdict = isUnreadable ? 'unreadable' : (judgement ?? diagnosis)?.verdict;
  const ofAnswer =
    diagnosis && diagnosis.verdict !== 'unreadable' ? 100 * Number(passes(diagnosis.verdict)) : undefined;
  const ownScore = judgement?.score ?? ofAnswer;
  return { ...work, number: index + 1, judgement, failure, verdict, ownScore, score: mark.score ?? ownScore, mark };
}

/** With no class list, a hand-in that has only a name needs nobody's answer, unless its input was dealt. */
export function isAsked({ entry, files, verdict, source, isSplit }: Row, hasList: boolean): boolean {
  const lacksInput = files.length > 0 && !verdict && !source && !isSplit;
  return entry.standing === 'nameless' ? hasList || lacksInput : entry.standing !== 'known';
}

export const studentName = ({ entry: { student } }: Work): string => `${student.number} ${student.name}`.trim();

export const basisOf = ({ rivals, ownScore }: Row): string => `${ownScore ?? ''} ${rivals[0]?.path ?? ''}`;

/** Whether the teacher's score was given before the hand-in, or what was made of it, changed. */
export function isScoreOld(row: Row): boolean {
  return row.mark.score !== undefined && !!row.verdict && row.mark.basis !== basisOf(row);
}

/** Whether the row still waits for Leitai or for the teacher. */
export function isOpen(row: Row, hasList: boolean): boolean {
  return isAsked(row, hasList) || isScoreOld(row) || (row.files.length > 0 && row.score === undefined);
}
