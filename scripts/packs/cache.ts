// Some parts of the packs take half a minute to make, so they are kept outside the checkout.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../shell.ts';

type Content = string | Uint8Array;

export function digest(...contents: Content[]): string {
  const hash = createHash('sha256');
  for (const content of contents) hash.update(`${content.length}:`).update(content);
  return hash.digest('hex').slice(0, 12);
}

/** `from` is all that the result depends on. */
export async function cached(name: string, from: Content[], make: () => Promise<Content>): Promise<Buffer> {
  const path = join(CACHE, 'packs', `${name}-${digest(...from)}`);
  if (!existsSync(path)) {
    mkdirSync(join(CACHE, 'packs'), { recursive: true });
    // Another build may be reading it.
    writeFileSync(`${path}.${process.pid}`, await make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}
