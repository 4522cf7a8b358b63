// The one place where what an earlier release stored becomes today's documents.
// A document's id follows from what it was made of, so two tabs that both migrate make it once.
import { delMany, get } from 'idb-keyval';
import { parseSaved } from '../../app/files/formats.ts';
import { documents, type Edit } from '../../app/storage/documents.ts';
import { attempt } from '../../core/errors.ts';
import { forget, NAMESPACE, orNothing, recall, storedKeys } from '../../core/storage.ts';
import { LANGUAGE_IDS } from '../../runners/languages.ts';
import type { Game } from '../game/game.ts';
import { parseLesson } from '../lesson/read.ts';
import { keyOf } from './assignments.ts';
import { EARLIER_KEYS } from './earlierWork.ts';
import { DRAFTS, LESSONS } from './kinds.ts';
import { nextLessonNumber, toStored } from './lessons.ts';
import { openSavedClass } from './savedClass.ts';
import type { Draft } from './schemas.ts';

const stored = (key: string): string => recall('localStorage', key) ?? '';

/** Each key of one kind, with the part of it that names a lesson or a problem. */
const keysOf = (pattern: RegExp): [string, string][] =>
  storedKeys('localStorage').flatMap((key): [string, string][] =>
    pattern.test(key) ? [[key, pattern.exec(key)?.[1] ?? '1']] : [],
  );

/** The old keys go only once the documents are safe. What cannot be read is left where it is. */
async function move(keys: string[], edit: Edit | undefined): Promise<boolean> {
  if (!edit) return false;
  documents.apply(edit);
  const isSaved = await documents.save();
  if (isSaved) for (const key of keys) forget('localStorage', key);
  return isSaved;
}

function lessonFrom(text: string, name: string, games: Game[]): Edit {
  if (!text) return [];
  const [number, binnedAt] = name === 'removed' ? [nextLessonNumber(), Date.now()] : [Number(name), undefined];
  const lesson = { ...toStored(parseLesson(text, games), number, String), createdAt: number, binnedAt };
  return documents.edit(LESSONS, keyOf([name, text]), (kept) => kept ?? lesson);
}

async function migrateLessons(games: Game[]): Promise<void> {
  // The removed lesson comes last, so that it takes no other's number.
  const keys = keysOf(EARLIER_KEYS.lesson).sort(([, a], [, b]) => a.localeCompare(b));
  for (const [key, name] of keys)
    await move([key, 'lesson-last'], attempt(() => lessonFrom(stored(key), name, games)).value);
}

/** A text that has been written here since stays, and the old one joins its versions. */
function draftFrom(game: string, kept: Draft): Draft {
  const field = (name: string) => stored(`code:${game}:${name}`);
  const draft = structuredClone(kept);
  const versions: Draft['versions'][string][] = JSON.parse(field('versions') || '[]');
  draft.language ??= LANGUAGE_IDS.find((language) => language === field('language'));
  for (const language of LANGUAGE_IDS) {
    const text: string | null = JSON.parse(field(language) || 'null');
    const [name, encoding] = field(`${language}:file`).split('/');
    if (name) draft.origins[language] ??= { name, encoding };
    if (text === null) continue;
    draft.texts[language] ??= text;
    if (draft.texts[language] !== text) versions.push({ language, text, time: Date.now() });
  }
  for (const version of versions) draft.versions[keyOf(version.text)] = version;
  return draft;
}

async function migrateDrafts(): Promise<void> {
  const all = keysOf(EARLIER_KEYS.draft);
  for (const game of new Set(all.map(([, game]) => game))) {
    const keys = all.flatMap(([key, of]) => (of === game ? key : []));
    await move(keys, await orNothing(async () => documents.edit(DRAFTS, game, (kept) => draftFrom(game, kept))));
  }
}

async function migrateClasses(): Promise<void> {
  for (const [key, game] of keysOf(EARLIER_KEYS.class)) {
    const filesKey = `${NAMESPACE}:${key}`;
    const opened = await orNothing(async () => {
      const saved = parseSaved(stored(key));
      return openSavedClass({ ...saved, params: { game, ...Object(saved?.params) }, files: await get(filesKey) });
    });
    if (await move([key], opened?.edit)) await orNothing(() => delMany([filesKey, `${filesKey}:judged`]));
  }
}

export async function migrate(games: Game[]): Promise<void> {
  await migrateDrafts();
  await migrateLessons(games);
  await migrateClasses();
}
