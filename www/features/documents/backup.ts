// One file that holds every document: a zip, with a manifest first. docs/formats.md has the format.
import { strFromU8, unzipSync } from 'fflate';
import * as v from 'valibot';
import { BACKUP_FORMAT, BACKUP_MANIFEST, parseSaved, printSaved, validated } from '../../app/files/formats.ts';
import { zipOf } from '../../app/files/zip.ts';
import { changesBetween, type FieldChange, isSame, withChanges } from '../../app/storage/changes.ts';
import { documents, type Edit, type Kind } from '../../app/storage/documents.ts';
import { asInputError, refuse } from '../../core/errors.ts';
import type { Game } from '../game/game.ts';
import { readSlide } from '../lesson/read.ts';
import * as kinds from './kinds.ts';
import * as schemas from './schemas.ts';

const KINDS: [Kind<unknown>, v.GenericSchema][] = [
  [kinds.CLASSES, schemas.CLASS],
  [kinds.ASSIGNMENTS, schemas.ASSIGNMENT],
  [kinds.LESSONS, schemas.LESSON],
  [kinds.DRAFTS, schemas.DRAFT],
  [kinds.TESTS, schemas.FILES],
  [kinds.HAND_INS, schemas.FILES],
  [kinds.MARKS, schemas.MARKS],
  [kinds.RESULTS, schemas.RESULTS],
  [kinds.PROGRESS, schemas.PROGRESS],
];

const LISTED = v.object({
  documents: v.array(v.object({ kind: v.string(), id: v.string(), savedAt: v.number(), file: v.string() })),
});

/** Rejects if what is stored cannot be read. */
export async function makeBackup(): Promise<Uint8Array<ArrayBuffer>> {
  const all = await documents.everything();
  const fileOf = (kind: Kind<unknown>, index: number) => `${kind.name}/${index + 1}.json`;
  const listed = all.map(({ kind, id, savedAt }, index) => ({
    kind: kind.name,
    id,
    savedAt,
    file: fileOf(kind, index),
  }));
  return zipOf([
    { name: BACKUP_MANIFEST, text: printSaved(BACKUP_FORMAT, { documents: listed }) },
    ...all.map(({ kind, content }, index) => ({ name: fileOf(kind, index), text: JSON.stringify(content) })),
  ]);
}

/** Throws unless all of it can be read. */
function readBackup(bytes: Uint8Array, games: Game[]) {
  const entries = unzipSync(bytes);
  const textOf = (name: string) => strFromU8(entries[name] ?? refuse('file-damaged'));
  return validated(LISTED, parseSaved(textOf(BACKUP_MANIFEST))).documents.map(({ kind: name, id, savedAt, file }) => {
    const [kind, schema] = KINDS.find(([known]) => known.name === name) ?? refuse('file-damaged');
    const content = validated(schema, JSON.parse(textOf(file)));
    if (kind === kinds.LESSONS)
      Object.values((content as schemas.StoredLesson).slides).forEach(
        ({ slide }, i) => void readSlide(slide, i + 1, games),
      );
    return { kind, id, savedAt, content };
  });
}

/** All that either holds. Where they differ `newer` is right, but only what both have in the bin stays there. */
function union(older: unknown, newer: unknown): unknown {
  const isTaken = ({ path, before, after }: FieldChange) =>
    path.at(-1) === 'binnedAt' ? before !== undefined : after !== undefined;
  return withChanges(older, changesBetween(older, newer).filter(isTaken));
}

/** Adds a backup to what this browser has, and removes nothing. Rejects if it is damaged. */
export async function restoring(file: File, games: Game[]): Promise<Edit> {
  let saved: ReturnType<typeof readBackup>;
  try {
    saved = readBackup(new Uint8Array(await file.arrayBuffer()), games);
  } catch (thrown) {
    throw { ...(thrown instanceof Error ? { message: 'file-damaged' } : asInputError(thrown)), file: file.name };
  }
  const here = new Map((await documents.everything()).map((stored) => [`${stored.kind.name}/${stored.id}`, stored]));
  await Promise.all(saved.map(({ kind, id }) => documents.read(kind, id)));
  const merged = saved.map(({ kind, id, savedAt, content }) => {
    const kept = here.get(`${kind.name}/${id}`);
    const [older, newer] = kept && kept.savedAt >= savedAt ? [content, kept.content] : [kept?.content, content];
    return { kind, id, newer, content: union(older, newer) };
  });
  // Results that were worked out without some of the marks no longer hold.
  const remarked = merged.filter(({ kind, newer, content }) => kind === kinds.MARKS && !isSame(newer, content));
  return merged.flatMap(({ kind, id, content }) => {
    const isOutdated = kind === kinds.PROGRESS && remarked.some((marks) => marks.id === id);
    return documents.edit(kind, id, () => (isOutdated ? undefined : content));
  });
}
