// A class as it is kept and saved: its assignment, its files and what the teacher decided.

import * as v from 'valibot';
import {
  ASSIGNMENT_FORMAT,
  MARKS_FORMAT,
  PARAMS,
  printSaved,
  type Saved,
  validated,
} from '../../../app/files/formats.ts';
import type { Params } from '../../../app/links/params.ts';
import type { ClassFile, Flaw } from '../../../core/core.ts';
import { hasMessage } from '../../../ui/i18n/language.ts';

export type FileChoice = Pick<ClassFile, 'owner' | 'counts'>;

export interface TeachersMark {
  /** It replaces the score that was worked out. */
  score?: number | undefined;
  /** What was marked when that score was given, and how. */
  basis?: string | undefined;
  comment?: string | undefined;
}

/** It is small, and is stored at every change. */
export interface Decisions {
  /** The assignment, as a link holds it. */
  params: Params;
  roster: string;
  /** The file that the input came from, with the key of its text. */
  inputFrom?: { path: string; key: string } | undefined;
  /** What is marked for a student who handed in both. */
  prefers: 'answers' | 'programs';
  /** A program fails on whatever a real judge would reject. */
  exact?: boolean | undefined;
  /** Which to mark, of several problems whose tests came together. */
  problemName?: string | undefined;
  /** Programs must read NAME.in and write NAME.out. */
  fileName?: string | undefined;
  /** By the file's path. */
  choices: Record<string, FileChoice>;
  /** By the row's key. */
  marks: Record<string, TeachersMark>;
  /** The marks of the other problems whose tests came together, by their names. */
  otherMarks?: Record<string, Decisions['marks']> | undefined;
}

export interface ClassRecord extends Decisions {
  files: ClassFile[];
}

export const NO_DECISIONS: Decisions = { params: {}, roster: '', prefers: 'answers', choices: {}, marks: {} };

export function printAssignmentFile({ params, roster }: Pick<Decisions, 'params' | 'roster'>): string {
  return printSaved(ASSIGNMENT_FORMAT, { params, roster });
}

export const printMarksFile = (record: ClassRecord): string => printSaved(MARKS_FORMAT, record);

const FLAW = v.custom<Flaw>((name) => typeof name === 'string' && hasMessage(`flaw-${name}`));
const SCORE = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100));
const FILE = v.object({ path: v.string(), modified: v.string(), text: v.string(), flaw: v.optional(FLAW) });
const CHOICE = v.object({ owner: v.optional(v.string()), counts: v.optional(v.boolean()) });
const MARK = v.object({ basis: v.optional(v.string()), score: v.optional(SCORE), comment: v.optional(v.string()) });
const RECORD = v.object({
  params: PARAMS,
  roster: v.string(),
  inputFrom: v.optional(v.object({ path: v.string(), key: v.string() })),
  prefers: v.optional(v.picklist(['answers', 'programs']), 'answers'),
  exact: v.optional(v.boolean()),
  problemName: v.optional(v.string()),
  fileName: v.optional(v.string()),
  choices: v.optional(v.record(v.string(), CHOICE), {}),
  marks: v.optional(v.record(v.string(), MARK), {}),
  otherMarks: v.optional(v.record(v.string(), v.record(v.string(), MARK))),
  files: v.optional(v.array(FILE), []),
});

/** Reads an assignment, a saved class or a stored one. Throws if it is damaged. */
export const readRecord = (saved: Saved): ClassRecord => validated(RECORD, saved);
