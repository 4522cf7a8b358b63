import { strToU8, zipSync } from 'fflate';

export function zipOf(files: { name: string; text: string }[]): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]))) as Uint8Array<ArrayBuffer>;
}

/** Text as part of a file's name, on any system. */
export const safeName = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
