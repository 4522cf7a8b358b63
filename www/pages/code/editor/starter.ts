// A game's starter files lie in its folder.
import type { ProgramLanguage } from '../../../runners/runner.ts';
import { EXTENSIONS, withCommentsIn } from '../source.ts';

const files = import.meta.glob<string>(['../../../games/*/starter.*', './starter.{c,cpp,py}'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** With its comments in `tongue`. A game that has none gets an empty program. */
export function starter(game: string, language: ProgramLanguage, tongue: string): string {
  const name = `starter.${EXTENSIONS[language]}`;
  const text = files[`../../../games/${game}/${name}`] ?? files[`./${name}`] ?? '';
  return withCommentsIn(tongue, text);
}
