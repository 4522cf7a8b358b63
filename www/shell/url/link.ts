// A scene as the part of an address after "#". docs/formats.md has the format.
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { checkSize } from '../core/core.ts';
import { isProblem, refuse } from '../core/errors.ts';

export const ROUTES = ['duel', 'iq', 'zombies', 'lessons', 'homework'] as const;
export type Route = (typeof ROUTES)[number];
export type Params = Readonly<Record<string, string | undefined>>;

/** Everything on screen follows from this. */
export interface Scene {
  route: Route;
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

export function toHash({ route, params }: Scene): string {
  const entries = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  if (!entries.length) return `#/${route}`;
  const isLong = ([key, value]: [string, string]) => value.length > READABLE && key !== 'picks';
  const written = entries.map((entry): [string, string] => (isLong(entry) ? [`${entry[0]}.z`, pack(entry[1])] : entry));
  return `#/${route}?${query([...written, ['v', VERSION]])}`;
}

function split(address: string): { path: string; search: string } {
  const [, path = '', search = ''] = /^[^#]*#\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(address.trim()) ?? [];
  return { path, search };
}

export function routeOf(address: string): Route | undefined {
  const { path } = split(address);
  return ROUTES.find((name) => name === (path || ROUTES[0]));
}

/** Takes a whole address from any copy of the page, or just its hash. */
export function fromHash(address: string): Scene {
  const { path, search } = split(address);
  const route = routeOf(address) ?? refuse('link-no-route', { text: path.slice(0, 32) });
  const params = new Map<string, string>();
  let size = 0;
  for (const [key, value] of new URLSearchParams(search)) {
    const isPacked = key.endsWith('.z');
    let text = value;
    try {
      if (isPacked) text = unpack(value);
    } catch (thrown) {
      if (isProblem(thrown)) throw thrown;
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

/** A scene's parameters out of a file. */
export function asParams(value: unknown): Params | undefined {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord && Object.values(value).every((text) => typeof text === 'string') ? (value as Params) : undefined;
}
