// The model solutions. The build puts them in an element of their own, which a students' copy leaves out.
import type { ProgramLanguage } from '../../runners/runner.ts';
import { SOLUTIONS_ID } from '../../shell/files/offline.ts';
import { EXTENSIONS, LANGUAGES, type Written, withCommentsIn } from './source.ts';

let files: Record<string, string> | undefined;

/** With their comments in `tongue`. */
export function solutionsOf(game: string, tongue: string): Written[] {
  files ??= JSON.parse(document.getElementById(SOLUTIONS_ID)?.textContent ?? '{}');
  const textIn = (language: ProgramLanguage) => files?.[`${game}/solution.${EXTENSIONS[language]}`];
  return LANGUAGES.flatMap((language) => {
    const text = textIn(language);
    return text ? { language, text: withCommentsIn(tongue, text) } : [];
  });
}
