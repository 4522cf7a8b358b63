// Values as a C program would write them.
import { SHOWN } from '../base/trace.ts';

const ESCAPES: Record<string, string> = { '\n': '\\n', '\t': '\\t', '\r': '\\r', '\0': '\\0', '\\': '\\\\' };

const escaped = (char: string): string => ESCAPES[char] ?? `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`;

export function character(byte: number): string {
  return `'${String.fromCharCode(byte)
    .replace(/[^ -~]|\\/, escaped)
    .replace("'", "\\'")}'`;
}

/** Bytes that are not UTF-8 are given by number. */
export function quoted(bytes: Uint8Array): string {
  const [shown, isCut] = [bytes.subarray(0, SHOWN.characters), bytes.length > SHOWN.characters];
  const decoded = new TextDecoder().decode(shown, { stream: isCut });
  const text = decoded.includes('\ufffd')
    ? String.fromCharCode(...shown).replace(/[^ -~]|\\/g, escaped)
    : decoded.replace(/[\p{Cc}\\]/gu, escaped);
  return `"${text.replaceAll('"', '\\"')}"${isCut ? '…' : ''}`;
}

/** Uses the fewest digits that identify the value, and never lets it look like an integer. */
export function floatText(value: number, size: number): string {
  if (!Number.isFinite(value)) return String(value).replace('Infinity', 'inf').toLowerCase();
  let digits = size === 4 ? 1 : 17;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  const text = String(Number(value.toPrecision(digits)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}
