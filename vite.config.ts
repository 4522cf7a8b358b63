import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { pageCatalogues } from './scripts/catalogue.ts';
import { licenceNotices } from './scripts/licences.ts';

const PAYLOAD = 'virtual:payload';

const leitai: Plugin = {
  name: 'leitai',
  resolveId: (id) => (id === PAYLOAD ? `\0${PAYLOAD}` : undefined),
  // Base64 of raw wasm gzips badly, so it is compressed first. The catalogues go with it, which
  // keeps the script short and so quick to read.
  load(id) {
    if (id !== `\0${PAYLOAD}`) return;
    const read = (path: string) => {
      this.addWatchFile(path);
      return readFileSync(path);
    };
    const source = (language: string) =>
      pageCatalogues(language)
        .map((name) => read(`locales/${language}/${name}`))
        .join('')
        .replaceAll('\r', '')
        .replace(/^(#.*)?\n/gm, '');
    const catalogues = Object.fromEntries(readdirSync('locales').map((language) => [language, source(language)]));
    const wasm = read('www/generated/core/leitai_bg.wasm');
    const packed = gzipSync(Buffer.concat([wasm, Buffer.from(JSON.stringify(catalogues))]), { level: 9 });
    return `export const base64 = '${packed.toString('base64')}', wasmLength = ${wasm.length};`;
  },
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => ({
      html: html.replace(/<main id="unbuilt">.*?<\/main>/s, ''),
      // As plain text, so that every copy of the file carries them for anyone to read.
      tags: [
        { tag: 'script', attrs: { type: 'text/plain', id: 'licences' }, children: licenceNotices(), injectTo: 'body' },
      ],
    }),
  },
};

export default defineConfig({
  plugins: [leitai, viteSingleFile()],
  build: { target: ['chrome109', 'firefox115', 'safari16.4'], modulePreload: false, reportCompressedSize: false },
  test: {
    include: ['www/**/*.test.ts', 'tests/unit/*.test.ts'],
    setupFiles: 'tests/unit/setup.ts',
    testTimeout: 60_000,
  },
});
