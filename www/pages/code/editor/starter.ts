// A game's starter files lie in its folder.

import { withCommentsIn } from '../../../features/statement/comments.ts';
import type { ProgramLanguage } from '../../../runners/base/source.ts';
import { fileName, LANGUAGES } from '../../../runners/languages.ts';

const files = import.meta.glob<string>('../../../games/*/starter.*', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The starter, with its comments in `locale`. A problem that has none gets an empty program. */
export function starter(problem: string, language: ProgramLanguage, locale: string): string {
  const text = files[fileName(`../../../games/${problem}/starter`, language)] ?? LANGUAGES[language].starter;
  return withCommentsIn(locale, text);
}

/** The starter for those who have not met `struct`, where the usual one has it. */
export function plainStarter(problem: string, language: ProgramLanguage, locale: string): string | undefined {
  const text = files[fileName(`../../../games/${problem}/starter.plain`, language)];
  return text && withCommentsIn(locale, text);
}
