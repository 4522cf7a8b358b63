// A link as the part of an address after "#". docs/formats.md has the format.
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { checkSize } from '../../core/core.ts';
import { isInputError, refuse } from '../../core/errors.ts';
import type { Params } from './params.ts';

/** Everything on screen follows from this. */
export interface Link {
  /** Empty for the home page. */
  route: string;
  params: Params;
}

const VERSION = '1';
/** Texts longer than this are compressed. */
const READABLE = 600;

function query(entries: [string, string][]): string {
  // URLSearchParams, unlike encodeURIComponent, takes any string.
  return new URLSearchParams(entries).toString().replaceAll('%2C', ',').replaceAll('%3A', ':');
}

let lastPacked = { text: '', packed: '' };

/** Every step rewrites the address, so the last result is kept. */
function pack(text: string): string {
  if (text !== lastPacked.text) {
    const base64 = btoa(strFromU8(zlibSync(strToU8(text)), true));
    lastPacked = { text, packed: base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') };
  }
  return lastPacked.packed;
}

function unpack(packed: string): string {
  const PIECE = 1024;
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
  const pieces: Uint8Array[] = [];
  let size = 0;
  // In small pieces, so that a bomb is refused as soon as it passes the limit.
  const inflater = new Unzlib((piece) => {
    size += piece.length;
    checkSize(size, true);
    pieces.push(piece);
  });
  for (let at = 0; at < bytes.length; at += PIECE)
    inflater.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  const whole = new Uint8Array(size);
  for (const piece of pieces.reverse()) {
    size -= piece.length;
    whole.set(piece, size);
  }
  // fflate does not verify the checksum that ends the stream.
  if (String(zlibSync(whole, { level: 0 }).slice(-4)) !== String(bytes.slice(-4))) refuse('link-damaged');
  return strFromU8(whole);
}

export function toHash({ route, params }: Link): string {
  const entries = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  if (!entries.length) return `#/${route}`;
  const isLong = ([key, value]: [string, string]) => value.length > READABLE && key !== 'picks';
  const written = entries.map((entry): [string, string] => (isLong(entry) ? [`${entry[0]}.z`, pack(entry[1])] : entry));
  return `#/${route}?${query([...written, ['v', VERSION]])}`;
}

/** Takes a whole address from any copy of the page, or just its hash. */
export function splitAddress(address: string): { route: string; search: string } {
  const [, route = '', search = ''] = /^[^#]*#\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(address.trim()) ?? [];
  return { route, search };
}

export function fromHash(address: string): Link {
  const { route, search } = splitAddress(address);
  const params = new Map<string, string>();
  let size = 0;
  for (const [key, value] of new URLSearchParams(search)) {
    const isPacked = key.endsWith('.z');
    let text = value;
    try {
      if (isPacked) text = unpack(value);
    } catch (thrown) {
      if (isInputError(thrown)) throw thrown;
      refuse('link-damaged');
    }
    size += strToU8(text).length;
    checkSize(size, true);
    params.set(isPacked ? key.slice(0, -2) : key, text);
  }
  const version = params.get('v') ?? VERSION;
  if (version !== VERSION) refuse('error-newer-version', { text: version.slice(0, 32) });
  params.delete('v');
  return { route, params: Object.fromEntries(params) };
}
