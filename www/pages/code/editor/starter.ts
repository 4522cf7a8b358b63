// A game's starter files lie in its folder. Each comment is there once for each language: `// en: Read N.`
import type { ProgramLanguage } from '../../../runners/runner.ts';
import { EXTENSIONS } from '../source.ts';

const files = import.meta.glob<string>(['../../../games/*/starter.*', './starter.{c,cpp,py}'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

const COMMENT = /^( *(?:\/\/|#) )(en|zh-Hans|zh-Hant): (.*\n)/gm;

/** With its comments in `tongue`. A game that has none gets an empty program. */
export function starter(game: string, language: ProgramLanguage, tongue: string): string {
  const name = `starter.${EXTENSIONS[language]}`;
  const text = files[`../../../games/${game}/${name}`] ?? files[`./${name}`] ?? '';
  return text.replaceAll('\r', '').replace(COMMENT, (_, lead, tag, words) => (tag === tongue ? lead + words : ''));
}
