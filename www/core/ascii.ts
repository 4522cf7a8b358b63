/**
 * One character outside ASCII makes Chromium hold, and hash, the whole page at two bytes a character.
 * Scripts and styles take no entities, so they must be ASCII already.
 */
export const asciiHtml = (html: string): string =>
  html.replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0)};`);
