// Reading dropped files and zips into hand-ins.
import { unzipSync } from 'fflate';
import { checkBatch, checkSize, decode, isClutter } from '../../shell/core/core.ts';
import { attempt } from '../../shell/core/errors.ts';
import type { Dropped } from '../../shell/files/read.ts';
import { type HandIn, isInput } from './handIn.ts';

export interface Batch {
  dropped: Dropped[];
  /** The sizes of the hand-ins that are there already. */
  held: number[];
}

const isSmall = (size: number) => !attempt(() => checkSize(size, true)).error;
const isWanted = (path: string) => !isClutter(path) || (isInput(path) && !path.includes('__MACOSX'));

/** Chinese Windows writes names in its own code page, which fflate takes for Latin-1. */
function entryName(name: string): string {
  const codes = Array.from(name, (letter) => letter.charCodeAt(0));
  return (codes.every((code) => code < 256) && attempt(() => decode(Uint8Array.from(codes))).value) || name;
}

/** What `unzipSync` gives, or nothing if the archive is damaged. */
function tryUnzip(
  bytes: Uint8Array,
  wanted: (name: string, size: number) => boolean,
): Record<string, Uint8Array> | undefined {
  try {
    return unzipSync(bytes, { filter: ({ name, originalSize }) => wanted(name, originalSize) });
  } catch {
    return undefined;
  }
}

/** The files in a zip, listed first and read only when asked. */
async function listZip({ path, file }: Dropped): Promise<{ sizes: number[]; read(): HandIn[] } | undefined> {
  if (!/\.zip$/i.test(path)) return undefined;
  checkSize(file.size, false);
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  const entries = new Map<string, number>();
  const listed = tryUnzip(bytes, (name, size) => isWanted(name) && !entries.set(name, size));
  const read = () => {
    const all = tryUnzip(bytes, (name, size) => entries.has(name) && isSmall(size));
    // One damaged entry must not spoil the others.
    const one = (wanted: string) => tryUnzip(bytes, (name, size) => name === wanted && isSmall(size));
    return [...entries].map(([name, size]) => ({
      path: `${path}/${entryName(name)}`,
      size,
      bytes: (all ?? one(name))?.[name],
    }));
  };
  return listed && { sizes: [...entries.values()], read };
}

/** Everything is measured before anything is unpacked. */
export async function readBatch({ dropped, held }: Batch, progress: (share: number) => void): Promise<HandIn[]> {
  const wanted = dropped.filter(({ path }) => isWanted(path));
  const zips = await Promise.all(wanted.map(listZip));
  checkBatch(Float64Array.from([...held, ...wanted.flatMap(({ file }, i) => zips[i]?.sizes ?? file.size)]));
  let done = 0;
  const read = async ({ path, file }: Dropped, i: number): Promise<HandIn[]> => {
    const buffer = !zips[i] && isSmall(file.size) ? await file.arrayBuffer().catch(() => undefined) : undefined;
    progress(++done / wanted.length);
    return zips[i]?.read() ?? [{ path, size: file.size, bytes: buffer && new Uint8Array(buffer) }];
  };
  return (await Promise.all(wanted.map(read))).flat();
}
