// The model solutions, and the wrong programs that are a line away from them.
// The build puts them in an element of their own, which a students' package leaves out.

import { SOLUTIONS_ID } from '../../app/storage/studentsPage.ts';
import { embeddedText } from '../../core/embedded.ts';
import { withCommentsIn } from '../../features/statement/comments.ts';
import type { ProgramLanguage, ProgramText } from '../../runners/base/source.ts';
import { fileName, LANGUAGE_IDS } from '../../runners/languages.ts';

let files: Record<string, string> | undefined;

/** `path` is below www/games, and has no extension. */
export function programFile(path: string, language: ProgramLanguage): string | undefined {
  files ??= JSON.parse(embeddedText(SOLUTIONS_ID) || '{}');
  return files?.[fileName(path, language)];
}

/** The game's solutions, with their comments in `locale`. */
export function solutionsOf(game: string, locale: string): ProgramText[] {
  return LANGUAGE_IDS.flatMap((language) => {
    const text = programFile(`${game}/solution`, language);
    return text ? { language, text: withCommentsIn(locale, text) } : [];
  });
}
