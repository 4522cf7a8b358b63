// A class as it is kept and saved: its assignment, its files and what the teacher decided.

import { ASSIGNMENT_FORMAT, MARKS_FORMAT, printSaved, type Saved } from '../../../app/files/formats.ts';
import { asParams, type Params } from '../../../app/links/params.ts';
import type { ClassFile } from '../../../core/core.ts';
import { refuse } from '../../../core/errors.ts';
import { hasMessage } from '../../../ui/i18n/language.ts';

export type FileChoice = Pick<ClassFile, 'owner' | 'counts'>;

export interface TeachersMark {
  /** In place of the one that was worked out. */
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
  /** By the file's path. */
  choices: Record<string, FileChoice>;
  /** By the row's key. */
  marks: Record<string, TeachersMark>;
}

export interface ClassRecord extends Decisions {
  files: ClassFile[];
}

export const NO_DECISIONS: Decisions = { params: {}, roster: '', prefers: 'answers', choices: {}, marks: {} };

export function printAssignmentFile({ params, roster }: Pick<Decisions, 'params' | 'roster'>): string {
  return printSaved(ASSIGNMENT_FORMAT, { params, roster });
}

export const printMarksFile = (record: ClassRecord): string => printSaved(MARKS_FORMAT, record);

const damaged = (): never => refuse('file-damaged');
const text = (value: unknown): string => (typeof value === 'string' ? value : damaged());
const optional = <T>(value: unknown, read: (value: unknown) => T): T | undefined =>
  value === undefined ? undefined : read(value);
const fields = (value: unknown): Saved => (typeof value === 'object' && value ? (value as Saved) : damaged());

function each<T>(value: unknown, read: (fields: Saved) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(fields(value ?? {})).map(([key, own]) => [key, read(fields(own))]));
}

function readScore(score: unknown): number {
  return Number.isInteger(score) && Number(score) >= 0 && Number(score) <= 100 ? Number(score) : damaged();
}

function readFile({ path, modified, text: content, flaw }: Saved): ClassFile {
  const known = (name: unknown) => (hasMessage(`flaw-${text(name)}`) ? (name as ClassFile['flaw']) : damaged());
  return { path: text(path), modified: text(modified), text: text(content), flaw: optional(flaw, known) };
}

/** Either kind of file, or what is stored. Throws unless it is whole. */
export function readRecord({
  params,
  roster,
  inputFrom,
  prefers,
  exact,
  choices,
  marks,
  files = [],
}: Saved): ClassRecord {
  return {
    params: asParams(params) ?? damaged(),
    roster: text(roster),
    inputFrom: optional(inputFrom, (from) => ({ path: text(fields(from).path), key: text(fields(from).key) })),
    prefers: prefers === 'programs' ? prefers : 'answers',
    exact: optional(exact, Boolean),
    choices: each(choices, ({ owner, counts }) => ({
      owner: optional(owner, text),
      counts: optional(counts, Boolean),
    })),
    marks: each(marks, ({ score, basis, comment }) => ({
      basis: optional(basis, text),
      score: optional(score, readScore),
      comment: optional(comment, text),
    })),
    files: Array.isArray(files) ? files.map((file) => readFile(fields(file))) : damaged(),
  };
}
