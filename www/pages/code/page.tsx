// The page on which a student writes a program, runs it, and sees where it goes wrong.
import { refuse } from '../../shell/core/errors.ts';
import { type Dropped, readText } from '../../shell/files/read.ts';
import type { Game } from '../../shell/game/game.ts';
import type { Send } from '../../shell/session/intents.ts';
import type { Page } from '../../shell/session/page.ts';
import { Code } from './Code.tsx';
import { Checker } from './checker.ts';
import { MyPrograms } from './myPrograms.ts';
import { languageOfFile, otherLanguage } from './source.ts';
import { type CodeIntent, type CodeState, openCode, printCode, sourceOf, updateCode } from './state.ts';
import './code.css';

/** A text file that holds no program is the output being asked for, or else an input to try. */
async function receive(files: Dropped[], { tab }: CodeState, send: Send<CodeIntent>): Promise<void> {
  const { file } = files.find(({ path }) => languageOfFile(path)) ?? files[0] ?? {};
  if (!file) return;
  const named = languageOfFile(file.name);
  if (!named && !/\.(txt|in|out)$/i.test(file.name)) refuse('code-not-source', { name: file.name });
  const text = await readText(file, true);
  const language = named ?? otherLanguage(text);
  if (language) {
    const error = send({ type: 'replace', program: { language, text: text || '\n' } });
    if (error) throw { ...error, file: file.name };
  } else if (tab === 'hand') send({ type: 'draft', name: 'printed', draft: { text } });
  else {
    send({ type: 'discardDraft', name: 'own' });
    send({ type: 'draft', name: 'own', draft: { text } });
    send({ type: 'options', options: { tab: 'own' } });
  }
}

export function codePage(game: Game): Page<CodeState, CodeIntent> {
  let programs: MyPrograms | undefined;
  const checker = new Checker();
  return {
    id: `${game.id}/code`,
    name: game.name,
    part: { of: game.id, name: 'part-code' },
    open(params) {
      programs ??= new MyPrograms(game.id);
      return openCode({ game, programs, checker }, params);
    },
    print: printCode,
    update: updateCode,
    forSharing(state) {
      const { language, text } = sourceOf(state);
      // An untouched starter would only replace the reader's own work.
      const isWritten = state.programs.drafts.value[language];
      return { ...printCode(state), ...(isWritten && { language, source: text }) };
    },
    receive,
    View: Code,
  };
}
