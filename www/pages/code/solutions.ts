// The model solutions. The build puts them in an element of their own, which a students' copy leaves out.

import { SOLUTIONS_ID } from '../../app/storage/studentsPage.ts';
import { embeddedText } from '../../core/embedded.ts';
import { withCommentsIn } from '../../features/statement/comments.ts';
import type { ProgramLanguage, ProgramText } from '../../runners/base/source.ts';
import { fileName, LANGUAGE_IDS } from '../../runners/languages.ts';

let files: Record<string, string> | undefined;

/** The game's solutions, with their comments in `locale`. */
export function solutionsOf(game: string, locale: string): ProgramText[] {
  files ??= JSON.parse(embeddedText(SOLUTIONS_ID) || '{}');
  const textIn = (language: ProgramLanguage) => files?.[fileName(`${game}/solution`, language)];
  return LANGUAGE_IDS.flatMap((language) => {
    const text = textIn(language);
    return text ? { language, text: withCommentsIn(locale, text) } : [];
  });
}
