const COMMENT = /^( *(?:\/\/|#) )(en|zh-Hans|zh-Hant): (.*\n)/gm;

/** Our programs carry each comment in every locale, as in `// en: Read N.` This keeps those of one locale. */
export function withCommentsIn(locale: string, text: string): string {
  return text.replaceAll('\r', '').replace(COMMENT, (_, lead, tag, words) => (tag === locale ? lead + words : ''));
}

/** In a starter, the student writes below the last comment. */
export function lineToWriteOn(starter: string): number {
  return (
    starter
      .split('\n')
      .map((line) => /^ *(\/\/|#) /.test(line))
      .lastIndexOf(true) + 2
  );
}
