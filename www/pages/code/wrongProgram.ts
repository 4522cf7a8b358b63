// A game's wrong programs lie in its folder. In each, the comment `mistake` ends the line to blame.
import type { ProgramLanguage, ProgramText } from '../../runners/base/source.ts';
import { DEFAULT_LANGUAGE } from '../../runners/languages.ts';
import { programFile } from './solutions.ts';

const MARK = / (\/\/|#) mistake$/m;

/** In the student's language, if it was written in that. */
export function wrongProgram(game: string, id: string, wanted: ProgramLanguage): ProgramText & { wrongLine: number } {
  const sourceIn = (language: ProgramLanguage) => programFile(`${game}/wrong/${id}`, language);
  const language = sourceIn(wanted) ? wanted : DEFAULT_LANGUAGE;
  const source = sourceIn(language) ?? '';
  const wrongLine = source.split('\n').findIndex((line) => MARK.test(line)) + 1;
  return { language, text: source.replace(MARK, ''), wrongLine };
}
