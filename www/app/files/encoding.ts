// A file is saved in the encoding that it came in, since an older Chinese editor reads no other.

const LEGACY = ['gbk', 'big5'];

/** Which of GBK and Big5 `text` was decoded from, if either. */
export function legacyEncoding(bytes: ArrayBuffer, text: string): string | undefined {
  const gives = (label: string) => new TextDecoder(label).decode(bytes) === text;
  return gives('utf-8') ? undefined : LEGACY.find(gives);
}

/** Nothing if it has a character that the encoding lacks. Browsers only decode, so every pair of bytes is tried. */
export function encodeLegacy(text: string, encoding: string): Uint8Array<ArrayBuffer> | undefined {
  if (!LEGACY.includes(encoding)) return undefined;
  const decoder = new TextDecoder(encoding);
  const table = new Map<string, number[]>();
  for (let pair = 0x8140; pair < 0xff00; pair++) {
    const bytes = [pair >> 8, pair & 0xff];
    const letter = decoder.decode(Uint8Array.from(bytes));
    // Big5 has some characters twice, and Windows lacks those outside its standard range.
    if (!table.has(letter) || (pair >= 0xa140 && pair < 0xc680)) table.set(letter, bytes);
  }
  const coded = [...text].flatMap((letter) => (letter < '\x80' ? letter.charCodeAt(0) : (table.get(letter) ?? [])));
  const bytes = Uint8Array.from(coded);
  return decoder.decode(bytes) === text ? bytes : undefined;
}
