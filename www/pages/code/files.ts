// Opening and saving a program.

import { type Dropped, readDecoded } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import { refuse } from '../../core/errors.ts';
import { encode } from '../../core/intake.ts';
import { startWasm } from '../../core/wasm.ts';
import { TOO_LONG } from '../../runners/base/source.ts';
import { fileName, languageOfFile, otherLanguage } from '../../runners/languages.ts';
import { type CodeIntent, type CodeState, setCustomInput, sourceOf } from './state.ts';

/** No text that is short enough takes more bytes than this, in any encoding. */
const LARGEST_FILE = 2 ** 20;

/** A text file that holds no program is the output being asked for, or else an input to try. */
export async function receive(files: Dropped[], { tab, programs }: CodeState, send: Send<CodeIntent>): Promise<void> {
  // The largest source is taken, since a project's small ones are the IDE's own, such as stdafx.cpp.
  const sources = files.filter(({ path }) => languageOfFile(path)).sort((a, b) => b.file.size - a.file.size);
  const file = (sources[0] ?? files[0])?.file;
  if (!file) return;
  const { name } = file;
  const named = languageOfFile(name);
  if (!named && !/\.(txt|in|out)$/i.test(name)) refuse('code-not-source', { name });
  if (named && file.size > LARGEST_FILE) throw { ...TOO_LONG, file: name };
  const { text, encoding } = await readDecoded(file, true);
  const language = named ?? otherLanguage(text);
  if (language) {
    const error = send({ type: 'replace', program: { language, text: text || '\n' } });
    if (error) throw { ...error, file: name };
    programs.setOrigin(language, { name, encoding });
  } else if (tab === 'hand') send({ type: 'draft', name: 'printed', draft: { text } });
  else setCustomInput(send, text);
}

export async function saveProgram(state: CodeState, send: Send<CodeIntent>): Promise<void> {
  const { game, language, text } = sourceOf(state);
  const { name = fileName(game, language), encoding } = state.programs.originOf(language) ?? {};
  await startWasm('intake');
  send({ type: 'save', name, content: encoding ? new Uint8Array(encode(text, encoding)) : text });
}
