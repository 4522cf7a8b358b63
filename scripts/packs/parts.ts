// Writes a large file as packs, which www/runners/base/packFiles.ts puts together again.
import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { packScript } from '../../www/core/packs.ts';
import type { PackedFile } from '../../www/runners/base/packFiles.ts';
import { cached, digest } from './cache.ts';
import { LAB } from './script.ts';

/** Small enough to show progress by, and for hosts that limit a file's size. */
const PART_BYTES = 8 << 20;
/** Smaller ones change often, and take no time. */
const WORTH_KEEPING = 2 << 20;

/** A part is named by its content, so a browser's cache can never mix two releases. */
async function writePart(name: string, bytes: Uint8Array): Promise<string> {
  const compress = () => promisify(gzip)(bytes);
  const packed = await (bytes.length < WORTH_KEEPING ? compress() : cached('part', [bytes], compress));
  const part = `${name}-${digest(packed)}`;
  writeFileSync(`${LAB}/${part}.js`, packScript(part, `"${packed.toString('base64')}"`));
  return part;
}

export async function writeParts(file: string, bytes: Uint8Array): Promise<PackedFile> {
  const starts = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, index) => index * PART_BYTES);
  const name = file.replace(/\W/g, '-');
  const parts = await Promise.all(starts.map((start) => writePart(name, bytes.subarray(start, start + PART_BYTES))));
  return { size: bytes.length, parts };
}
