// Telling our own files from an input. docs/formats.md has the formats.
import * as v from 'valibot';
import { type Message, refuse } from '../../core/errors.ts';

export const GAME_FORMAT = 'leitai-game';
export const LESSON_FORMAT = 'leitai-lesson';
export const ASSIGNMENT_FORMAT = 'leitai-assignment';
export const MARKS_FORMAT = 'leitai-marks';
export const BACKUP_FORMAT = 'leitai-backup';
/** The versions of each that can be read. */
const VERSIONS: Record<string, unknown[]> = {
  [GAME_FORMAT]: [1],
  [LESSON_FORMAT]: [1, 2, 3, 4],
  [ASSIGNMENT_FORMAT]: [1],
  [MARKS_FORMAT]: [1],
  [BACKUP_FORMAT]: [1],
};
const FORMATS = Object.keys(VERSIONS);

export type Saved = Record<string, unknown>;

export function printSaved(format: string, fields: object, version = 1): string {
  return JSON.stringify({ format, version, ...fields });
}

/** One of our files, if `text` claims to be one. Throws if it is damaged or newer. */
export function parseSaved(text: string): Saved | undefined {
  if (!/^\s*\{/.test(text) || !FORMATS.some((format) => text.includes(`"${format}"`))) return undefined;
  let saved: Saved;
  try {
    saved = JSON.parse(text);
  } catch {
    refuse('file-damaged');
  }
  if (!FORMATS.some((format) => format === saved.format)) refuse('file-damaged');
  if (!VERSIONS[String(saved.format)]?.includes(saved.version))
    refuse('error-newer-version', { text: String(JSON.stringify(saved.version)).slice(0, 32) });
  return saved;
}

/** What `schema` makes of a part of a saved file. Throws `error` unless it fits. */
export function validated<T>(
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  error: Message = { message: 'file-damaged' },
): T {
  const result = v.safeParse(schema, value);
  if (!result.success) throw error;
  return result.output;
}

/** A link's parameters, as a file holds them. */
export const PARAMS = v.record(v.string(), v.string());

/** Whether the first line that is not a comment is the heading of a rules file. */
export function isRulesFile(text: string): boolean {
  const [first = ''] = /^[^\S\r\n]*[^#\s].{0,11}/m.exec(text) ?? [];
  return first.trim().toLowerCase() === 'leitai-rules';
}

/** The first entry of a backup's zip. */
export const BACKUP_MANIFEST = `${BACKUP_FORMAT}.json`;
/** Where a zip has the name of its first entry. */
const FIRST_NAME_AT = 30;

export async function isBackup(file: File): Promise<boolean> {
  const name = file.slice(FIRST_NAME_AT, FIRST_NAME_AT + BACKUP_MANIFEST.length);
  return (await name.text().catch(() => '')) === BACKUP_MANIFEST;
}
