// The files that index.html carries (scripts/embed.ts). Each lies unread in an element until it is asked for.
import { gunzipSync, strFromU8 } from 'fflate';
import { fromBase64 } from './base64.ts';

const unpacked = new Map<string, Uint8Array<ArrayBuffer>>();

export function embeddedBytes(name: string): Uint8Array<ArrayBuffer> {
  const bytes = unpacked.get(name) ?? gunzipSync(fromBase64(document.getElementById(name)?.textContent ?? ''));
  unpacked.set(name, bytes);
  return bytes;
}

export const embeddedText = (name: string): string => strFromU8(embeddedBytes(name));
