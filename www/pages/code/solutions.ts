// The model solutions. The build puts them in an element of their own, which a students' copy leaves out.

import { SOLUTIONS_ID } from '../../app/storage/offline.ts';
import { withCommentsIn } from '../../features/statement/comments.ts';
import type { ProgramLanguage, Written } from '../../runners/base/source.ts';
import { fileName, LANGUAGE_IDS } from '../../runners/languages.ts';

let files: Record<string, string> | undefined;

/** With their comments in `tongue`. */
export function solutionsOf(game: string, tongue: string): Written[] {
  files ??= JSON.parse(document.getElementById(SOLUTIONS_ID)?.textContent ?? '{}');
  const textIn = (language: ProgramLanguage) => files?.[fileName(`${game}/solution`, language)];
  return LANGUAGE_IDS.flatMap((language) => {
    const text = textIn(language);
    return text ? { language, text: withCommentsIn(tongue, text) } : [];
  });
}
