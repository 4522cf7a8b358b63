// Opening and saving a program.

import { type Dropped, readDecoded } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import { refuse } from '../../core/errors.ts';
import { encode } from '../../core/intake.ts';
import { startWasm } from '../../core/wasm.ts';
import { studentNumber } from '../../features/student/student.ts';
import { TOO_LONG } from '../../runners/base/source.ts';
import { fileName, languageOfFile, otherLanguage } from '../../runners/languages.ts';
import { type CodeIntent, type CodeState, setCustomInput, sourceOf } from './state.ts';

/** No text that is short enough takes more bytes than this, in any encoding. */
const LARGEST_FILE = 2 ** 20;

/** A text that holds no program is the input or the output being asked for, or else an input to try. */
function receiveText(name: string, text: string, { tab, pastedFor }: CodeState, send: Send<CodeIntent>): void {
  if (tab !== 'hand') setCustomInput(send, text);
  else if (pastedFor === 'checks') send({ type: 'draft', name: 'printed', draft: { text } });
  else send({ type: 'text', name: /^(in|input)\.txt$|\.in$/i.test(name) ? 'in' : 'out', text, file: name });
}

async function receiveFile(file: File, state: CodeState, send: Send<CodeIntent>): Promise<void> {
  const { name } = file;
  const named = languageOfFile(name);
  if (!named && !/\.(txt|in|out)$/i.test(name)) refuse('code-not-source', { name });
  if (named && file.size > LARGEST_FILE) throw { ...TOO_LONG, file: name };
  const { text, encoding, hasBom } = await readDecoded(file, true);
  const language = named ?? otherLanguage(text);
  if (!language) return receiveText(name, text, state, send);
  const origin = { name, encoding, hasBom, hasCrlf: text.includes('\r\n') };
  const error = send({ type: 'replace', program: { language, text: text || '\n', origin } });
  if (error) throw { ...error, file: name };
}

export async function receive(files: Dropped[], state: CodeState, send: Send<CodeIntent>): Promise<void> {
  // The largest source is taken, since a project's small ones are the IDE's own, such as stdafx.cpp.
  const [source] = files.filter(({ path }) => languageOfFile(path)).sort((a, b) => b.file.size - a.file.size);
  // An output may come with its input.
  const texts = files.slice(0, state.tab === 'hand' && state.pastedFor === 'input' ? 2 : 1);
  for (const { file } of source ? [source] : texts) await receiveFile(file, state, send);
}

/** A program that was opened from a file is saved as that file was, and it says so if it cannot be. */
export async function saveProgram(state: CodeState, send: Send<CodeIntent>): Promise<void> {
  const { game, language, text } = sourceOf(state);
  const origin = state.programs.originOf(language);
  if (!origin) return void send({ type: 'save', name: fileName(studentNumber.value || game, language), content: text });
  const { name, encoding = '', hasBom = false, hasCrlf } = origin;
  await startWasm('intake');
  const lines = hasCrlf ? text.replaceAll('\n', '\r\n') : text;
  const bytes = encode(lines, encoding, hasBom);
  send({ type: 'save', name, content: bytes ? new Uint8Array(bytes) : lines });
  if (!bytes)
    send({ type: 'notice', notice: { content: { message: 'code-saved-as-utf8', args: { name, encoding } } } });
}
