// Packs the wasm and the catalogues for the page, which unpacks them in www/shell/core/payload.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';
import { type PackedCatalogues, packCatalogues } from '../www/shell/i18n/packed.ts';
import { pageCatalogues } from './catalogue.ts';

const fluentSource = (language: string): string =>
  pageCatalogues(language)
    .map((name) => readFileSync(`locales/${language}/${name}`, 'utf8'))
    .join('')
    .replaceAll('\r', '')
    .replace(/^(#.*)?\n/gm, '');

export const readWasm = (): Buffer => readFileSync('www/generated/core/leitai_bg.wasm');

export function readCatalogues(): PackedCatalogues {
  return packCatalogues(
    Object.fromEntries(
      readdirSync('locales')
        .sort()
        .map((language) => [language, fluentSource(language)]),
    ),
  );
}

/** Base64 of raw wasm gzips badly, so it is compressed first. Zopfli writes ordinary gzip, a twentieth smaller. */
export async function packPayload(): Promise<{ base64: string; wasmLength: number }> {
  const wasm = readWasm();
  const packed = await gzipAsync(Buffer.concat([wasm, Buffer.from(JSON.stringify(readCatalogues()))]), {
    numiterations: 8,
  });
  return { base64: Buffer.from(packed).toString('base64'), wasmLength: wasm.length };
}
