// The large files of lab/. Each is cut into parts, and a part is a script that holds gzipped base64.
import { type Bytes, gunzip } from '../../core/gunzip.ts';
import { takePack } from '../../core/packs.ts';

export type { Bytes };
export type Files = Record<string, Bytes>;

export interface PackedFile {
  size: number;
  /** Each part's pack, in order. */
  parts: string[];
}

/** Filled in by scripts/packs/build.ts. */
declare const PACKED_FILES: Record<string, PackedFile>;

/** The error's message is the missing file's path. */
export class MissingFile extends Error {}

async function loadPart(part: string): Promise<Bytes> {
  const base64 = await takePack<string>(part);
  // A copy that was cut short is as good as missing.
  const bytes = base64 && (await gunzip(base64).catch(() => undefined));
  if (!bytes) throw new MissingFile(`lab/${part}.js`);
  return bytes;
}

/** `onProgress` is told the share that has loaded. */
export async function loadFiles(names: string[], onProgress: (share: number) => void): Promise<Files> {
  const packed = Object.entries(PACKED_FILES).filter(([name]) => names.includes(name));
  const total = packed.reduce((sum, [, { size }]) => sum + size, 0);
  let loaded = 0;
  onProgress(0);
  const load = async ([name, { size, parts }]: [string, PackedFile]): Promise<[string, Bytes]> => {
    const whole = new Uint8Array(size);
    let filled = 0;
    for (const part of parts) {
      const bytes = await loadPart(part);
      whole.set(bytes, filled);
      filled += bytes.length;
      loaded += bytes.length;
      onProgress(loaded / total);
    }
    return [name, whole];
  };
  return Object.fromEntries(await Promise.all(packed.map(load)));
}
