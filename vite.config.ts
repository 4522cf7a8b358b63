import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const leitai: Plugin = {
  name: 'leitai',
  enforce: 'pre',
  load(id) {
    const text = (value: string) => `export default ${JSON.stringify(value)}`;
    if (id.endsWith('.ftl')) return text(readFileSync(id, 'utf8').replace(/^(#.*)?\r?\n/gm, ''));
    if (!id.endsWith('.wasm?gzip')) return;
    // Base64 of raw wasm compresses badly, so the wasm is compressed first.
    return text(gzipSync(readFileSync(id.replace('?gzip', '')), { level: 9, memLevel: 7 }).toString('base64'));
  },
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace(/<main id="unbuilt">.*?<\/main>/s, '') },
};

export default defineConfig({
  plugins: [leitai, viteSingleFile()],
  build: { target: ['chrome109', 'firefox115', 'safari16.4'], modulePreload: false, reportCompressedSize: false },
});
