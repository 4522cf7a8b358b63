// Opening and saving a program.

import { type Dropped, readDecoded } from '../../../app/files/read.ts';
import type { Send } from '../../../app/session/intents.ts';
import { refuse } from '../../../core/errors.ts';
import { encode } from '../../../core/intake.ts';
import { startWasm } from '../../../core/wasm.ts';
import { studentNumber } from '../../../features/student/student.ts';
import { TOO_LONG } from '../../../runners/base/source.ts';
import { fileName, languageOfFile, otherLanguage } from '../../../runners/languages.ts';
import { programOf, type WritingIntent, type WritingProps } from './state.ts';

/** No text that is short enough takes more bytes than this, in any encoding. */
const LARGEST_FILE = 2 ** 20;

/** The largest is taken, since a project's small sources are the IDE's own, such as stdafx.cpp. */
export const sourceAmong = (files: Dropped[]): Dropped | undefined =>
  files.filter(({ path }) => languageOfFile(path)).sort((a, b) => b.file.size - a.file.size)[0];

/** Puts the file's program in the editor. A text that holds none goes to `onOtherText`, or else is refused. */
export async function openProgram(
  file: File,
  send: Send<WritingIntent>,
  onOtherText: (text: string) => void = () => refuse('code-not-source', { name: file.name }),
): Promise<void> {
  const { name } = file;
  const named = languageOfFile(name);
  if (!named && !/\.(txt|in|out)$/i.test(name)) refuse('code-not-source', { name });
  if (named && file.size > LARGEST_FILE) throw { ...TOO_LONG, file: name };
  const { text, encoding, hasBom } = await readDecoded(file, true);
  const language = named ?? otherLanguage(text);
  if (!language) return onOtherText(text);
  const origin = { name, encoding, hasBom, hasCrlf: text.includes('\r\n') };
  const error = send({ type: 'replace', program: { language, text: text || '\n', origin } });
  if (error) throw { ...error, file: name };
}

/** A program that was opened from a file is saved as that file was, and it says so if it cannot be. */
export async function saveProgram({ state, send }: WritingProps): Promise<void> {
  const { language, text } = programOf(state);
  const origin = state.programs.originOf(language);
  if (!origin)
    return void send({
      type: 'save',
      name: fileName(studentNumber.value || state.problem.id, language),
      content: text,
    });
  const { name, encoding = '', hasBom = false, hasCrlf } = origin;
  await startWasm('intake');
  const lines = hasCrlf ? text.replaceAll('\n', '\r\n') : text;
  const bytes = encode(lines, encoding, hasBom);
  send({ type: 'save', name, content: bytes ? new Uint8Array(bytes) : lines });
  if (!bytes)
    send({ type: 'notice', notice: { content: { message: 'code-saved-as-utf8', args: { name, encoding } } } });
}
