// Packs the wasm, the catalogues and the script for the page, which unpacks them in www/boot.ts.
import { readdirSync, readFileSync } from 'node:fs';
import SevenZip from '7z-wasm';
import { type PackedCatalogues, packCatalogues } from '../www/core/packed.ts';
import { pageCatalogues } from './catalogue.ts';

const fluentSource = (language: string): string =>
  pageCatalogues(language)
    .map((name) => readFileSync(`locales/${language}/${name}`, 'utf8'))
    .join('')
    .replaceAll('\r', '')
    .replace(/^(#.*)?\n/gm, '');

export const readWasm = (): Buffer => readFileSync('www/generated/core/leitai_bg.wasm');

const eachLanguage = <T>(read: (source: string) => T): Record<string, T> =>
  Object.fromEntries(
    readdirSync('locales')
      .sort()
      .map((language) => [language, read(fluentSource(language))]),
  );

export const readCatalogues = (): PackedCatalogues => packCatalogues(eachLanguage((source) => source));

/** Unpacking takes WebAssembly, so what is said to a browser without it stays plain. */
export const readApology = (): Record<string, string[]> =>
  eachLanguage((source) => source.match(/(?<=^(app-name|no-wasm) = ).*/gm) ?? []);

/** Base64 of raw wasm gzips badly, so it is compressed first: as xz, which is a sixth smaller than any gzip. */
export async function packPayload(script: string): Promise<{ base64: string; wasmLength: number }> {
  const [wasm, archiver] = [readWasm(), await SevenZip({ print: () => {} })];
  archiver.FS.writeFile(
    'payload',
    Buffer.concat([wasm, Buffer.from(`${JSON.stringify(readCatalogues())}\n${script}`)]),
  );
  archiver.callMain(['a', '-mx9', '-m0=LZMA2:d2m:fb273:pb0:lc4', 'payload.xz', 'payload']);
  return { base64: Buffer.from(archiver.FS.readFile('payload.xz')).toString('base64'), wasmLength: wasm.length };
}
