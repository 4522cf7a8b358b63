const COMMENT = /^( *(?:\/\/|#) )(en|zh-Hans|zh-Hant): (.*\n)/gm;

/** Our own programs have each comment once for each language: `// en: Read N.` */
export function withCommentsIn(tongue: string, text: string): string {
  return text.replaceAll('\r', '').replace(COMMENT, (_, lead, tag, words) => (tag === tongue ? lead + words : ''));
}
