// Packs the wasm and the catalogues for the page, which unpacks them in www/shell/core/payload.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { pageCatalogues } from './catalogue.ts';

const fluentSource = (language: string): string =>
  pageCatalogues(language)
    .map((name) => readFileSync(`locales/${language}/${name}`, 'utf8'))
    .join('')
    .replaceAll('\r', '')
    .replace(/^(#.*)?\n/gm, '');

export const readWasm = (): Buffer => readFileSync('www/generated/core/leitai_bg.wasm');

export function readCatalogues(): Record<string, string> {
  return Object.fromEntries(readdirSync('locales').map((language) => [language, fluentSource(language)]));
}

/** Base64 of raw wasm gzips badly, so it is compressed first. */
export function packPayload(): { base64: string; wasmLength: number } {
  const wasm = readWasm();
  const packed = gzipSync(Buffer.concat([wasm, Buffer.from(JSON.stringify(readCatalogues()))]), { level: 9 });
  return { base64: packed.toString('base64'), wasmLength: wasm.length };
}
