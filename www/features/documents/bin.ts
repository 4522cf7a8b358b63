// What has been deleted. It stays whole until the bin is emptied.
import { delMany, keys } from 'idb-keyval';
import { documents, type Edit, type Kind } from '../../app/storage/documents.ts';
import { orNothing } from '../../core/storage.ts';
import { gistOf, titleOf as lessonTitle } from '../lesson/lesson.ts';
import type { Problem } from '../statement/problem.ts';
import { batchIdOf, classNameOf, handInsId, marksId, titleOf } from './assignments.ts';
import { ASSIGNMENTS, CLASSES, HAND_INS, JUDGED, LESSONS, MARKS, PROGRESS, RESULTS, TESTS } from './kinds.ts';
import type { Assignment } from './schemas.ts';

interface Binnable {
  binnedAt?: number | undefined;
}

export interface Binned {
  kind: 'class' | 'assignment' | 'batch' | 'lesson' | 'slide';
  name: string;
  binnedAt: number;
  restore(): Edit;
}

export function setBinned<T extends Binnable>(kind: Kind<T>, id: string, isBinned: boolean): Edit {
  return documents.edit(kind, id, (content) => content && { ...content, binnedAt: isBinned ? Date.now() : undefined });
}

export function withBinned<T extends Binnable>(parts: Record<string, T>, id: string, isBinned: boolean) {
  const part = parts[id];
  return part ? { ...parts, [id]: { ...part, binnedAt: isBinned ? Date.now() : undefined } } : parts;
}

/** A class has one batch in an assignment, so any other takes this one's place in the bin. */
export function restoreBatch(id: string, batchId: string): Edit {
  return documents.edit(ASSIGNMENTS, id, (assignment) => {
    const classId = assignment?.batches[batchId]?.classId;
    const rival = assignment && batchIdOf(assignment, classId);
    const batches = withBinned(withBinned(assignment?.batches ?? {}, rival ?? '', true), batchId, false);
    return assignment && { ...assignment, batches };
  });
}

function restoreSlide(id: string, slideId: string): Edit {
  return documents.edit(
    LESSONS,
    id,
    (lesson) => lesson && { ...lesson, slides: withBinned(lesson.slides, slideId, false) },
  );
}

/** The latest first. */
export function binContents(problems: Problem[]): Binned[] {
  const found: Binned[] = [];
  const add = (kind: Binned['kind'], { binnedAt }: Binnable, name: () => string, restore: () => Edit) => {
    if (binnedAt) found.push({ kind, binnedAt, name: name(), restore });
  };
  for (const [id, schoolClass] of documents.all(CLASSES))
    add(
      'class',
      schoolClass,
      () => classNameOf(id),
      () => setBinned(CLASSES, id, false),
    );
  for (const [id, assignment] of documents.all(ASSIGNMENTS)) {
    const title = () => titleOf(assignment, problems);
    add('assignment', assignment, title, () => setBinned(ASSIGNMENTS, id, false));
    for (const [batchId, batch] of Object.entries(assignment.batches).filter(([, { delivery }]) => delivery))
      add(
        'batch',
        batch,
        () => `${title()} · ${classNameOf(batch.classId)}`,
        () => restoreBatch(id, batchId),
      );
  }
  for (const [id, lesson] of documents.all(LESSONS)) {
    const title = () => lessonTitle(lesson);
    add('lesson', lesson, title, () => setBinned(LESSONS, id, false));
    for (const [slideId, placed] of Object.entries(lesson.slides))
      add(
        'slide',
        placed,
        () => `${title()} · ${gistOf(placed.slide)}`,
        () => restoreSlide(id, slideId),
      );
  }
  return found.sort((a, b) => b.binnedAt - a.binnedAt);
}

const only = <T>(parts: Record<string, T>, isKept: (part: T) => unknown): Record<string, T> =>
  Object.fromEntries(Object.entries(parts).filter(([, part]) => isKept(part)));

function withoutBinned<T extends Binnable>(kind: Kind<T>, clean: (content: T) => T): Edit {
  return documents
    .all(kind)
    .flatMap(([id, content]) => documents.edit(kind, id, () => (content.binnedAt ? undefined : clean(content))));
}

/** The ids of the documents that belong to these assignments, by the name of their kind. */
function belongingTo(assignments: [string, Assignment][]): Map<string, Set<string | undefined>> {
  const places = assignments.flatMap(([id, assignment]) =>
    Object.keys(assignment.batches).map((batchId) => ({ id, batchId, assignment })),
  );
  const marked = new Set(places.map(marksId));
  return new Map<string, Set<string | undefined>>([
    [TESTS.name, new Set(assignments.map(([, { own }]) => own.tests))],
    [HAND_INS.name, new Set(places.map((place) => handInsId(place, place.assignment)))],
    ...[MARKS, RESULTS, PROGRESS].map(({ name }) => [name, marked] as const),
  ]);
}

async function eraseJudged(isErased: (marksId: string) => boolean): Promise<void> {
  const judged = (await keys<string>()).filter((key) => key.startsWith(JUDGED));
  await delMany(judged.filter((key) => isErased(key.slice(JUDGED.length))));
}

/** A class takes its hand-ins and marks with it. */
export async function emptyBin(): Promise<void> {
  const stored = await documents.everything();
  const classes = new Set(documents.all(CLASSES).flatMap(([id, { binnedAt }]) => (binnedAt ? id : [])));
  documents.apply([
    ...withoutBinned(CLASSES, (schoolClass) => schoolClass),
    ...withoutBinned(LESSONS, (lesson) => ({ ...lesson, slides: only(lesson.slides, ({ binnedAt }) => !binnedAt) })),
    ...withoutBinned(ASSIGNMENTS, (assignment) => ({
      ...assignment,
      batches: only(assignment.batches, ({ binnedAt, classId }) => !binnedAt && !classes.has(classId)),
    })),
  ]);
  const kept = belongingTo(documents.all(ASSIGNMENTS));
  await documents.erase(stored.filter(({ kind, id }) => kept.get(kind.name)?.has(id) === false));
  await orNothing(() => eraseJudged((id) => !kept.get(MARKS.name)?.has(id)));
}

export async function eraseEverything(): Promise<void> {
  await documents.erase(await documents.everything());
  await orNothing(() => eraseJudged(() => true));
}
