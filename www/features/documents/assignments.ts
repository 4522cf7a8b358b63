// Finding one's way among the classes and assignments that are kept.
import type { Dropped } from '../../app/files/read.ts';
import type { Link } from '../../app/links/link.ts';
import type { Params } from '../../app/links/params.ts';
import { documents } from '../../app/storage/documents.ts';
import { type ClassFile, contentKey } from '../../core/core.ts';
import { ARENA_ID } from '../../runners/base/source.ts';
import { t } from '../../ui/i18n/language.ts';
import type { Problem } from '../statement/problem.ts';
import { ASSIGNMENTS, CLASSES, inUse } from './kinds.ts';
import type { Assignment, Batch, Files, SchoolClass } from './schemas.ts';

/** One class's batch in one assignment. */
export interface Place {
  id: string;
  batchId: string;
}

/** Asks the Homework page to take in files that were dropped elsewhere. */
export interface DropFiles {
  type: 'drop';
  files: Dropped[];
}

export const keyOf = (value: unknown): string => contentKey(new TextEncoder().encode(JSON.stringify(value)));

export const marksId = ({ id, batchId }: Place): string => `${id}/${batchId}`;

export const handInsId = ({ id, batchId }: Place, { contest }: Assignment): string => `${contest?.id ?? id}/${batchId}`;

export const byPath = (files: ClassFile[]): Files => Object.fromEntries(files.map((file) => [file.path, file]));

/** A stored link has no parameter without a value. */
export const storable = (params: Params): Assignment['params'] => JSON.parse(JSON.stringify(params));

export function newAssignment(params: Params): Assignment {
  return { params: storable(params), own: {}, batches: {}, createdAt: Date.now() };
}

export const newBatch = (classId: string): Batch => ({ classId, createdAt: Date.now() });

/** Two tabs that give an assignment to one class arrive at the same id, and so at one batch. */
export function nextBatchId({ batches }: Assignment, classId: string): string {
  return `${classId}-${Object.keys(batches).filter((id) => id.startsWith(`${classId}-`)).length + 1}`;
}

export function newClass(): SchoolClass {
  const name = t('class-numbered', { number: documents.all(CLASSES).length + 1 });
  return { name, roster: '', createdAt: Date.now() };
}

export const classesInUse = (): [string, SchoolClass][] => inUse(documents.all(CLASSES));

export const assignmentsInUse = (): [string, Assignment][] => inUse(documents.all(ASSIGNMENTS));

export function batchesInUse({ batches }: Assignment): [string, Batch][] {
  return inUse(Object.entries(batches)).filter(([, { classId }]) => !documents.get(CLASSES, classId)?.binnedAt);
}

/** A class has at most one batch in use in an assignment. */
export const batchIdOf = (assignment: Assignment, classId: string | undefined): string | undefined =>
  batchesInUse(assignment).find(([, batch]) => batch.classId === classId)?.[0];

export const classNameOf = (classId: string): string =>
  documents.get(CLASSES, classId)?.name.trim() || t('class-unnamed');

export function titleOf({ params: { title, game } }: Assignment, problems: Problem[]): string {
  return title?.trim() || t(problems.find(({ id }) => id === game)?.name ?? 'game-custom');
}

export function linkTo({ id, batchId }: { id: string; batchId?: string | undefined }, mode: 'out' | 'class'): Link {
  const isArena = documents.get(ASSIGNMENTS, id)?.params.game === ARENA_ID;
  return { route: isArena ? ARENA_ID : 'homework', params: { id, class: batchId, mode } };
}
