// The kinds of document. Those that grow with a class are large, so that the desk opens without reading them.
import type { Kind } from '../../app/storage/documents.ts';
import type { Assignment, Draft, Files, Marks, Progress, Results, SchoolClass, StoredLesson } from './schemas.ts';

type WithEmpty<T> = Kind<T> & { empty: T };

export const CLASSES: Kind<SchoolClass> = { name: 'class' };
export const ASSIGNMENTS: Kind<Assignment> = { name: 'assignment' };
export const LESSONS: Kind<StoredLesson> = { name: 'lesson' };
/** By problem. */
export const DRAFTS: WithEmpty<Draft> = { name: 'draft', empty: { texts: {}, origins: {}, versions: {} } };
/** A set of tests never changes, so assignments can share one. */
export const TESTS: WithEmpty<Files> = { name: 'tests', isLarge: true, empty: {} };
/** By `handInsId`. */
export const HAND_INS: WithEmpty<Files> = { name: 'hand-ins', isLarge: true, empty: {} };
/** These three are by `marksId`. */
export const MARKS: WithEmpty<Marks> = { name: 'marks', isLarge: true, empty: {} };
export const RESULTS: WithEmpty<Results> = { name: 'results', isLarge: true, empty: { rows: [] } };
export const PROGRESS: Kind<Progress> = { name: 'progress' };

/** A batch's judgements or matches are only a cache, and lie outside the documents, under this key and a `marksId`. */
export const JUDGED = 'leitai:judged:';

/** Those of a small kind that are not in the bin, the oldest first. */
export function inUse<T extends { createdAt: number; binnedAt?: number | undefined }>(
  all: [string, T][],
): [string, T][] {
  return all.filter(([, { binnedAt }]) => !binnedAt).sort(([, a], [, b]) => a.createdAt - b.createdAt);
}
