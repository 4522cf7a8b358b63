import type { HtmlTagDescriptor, Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { licenceNotices } from './scripts/licences.ts';
import { BROWSERS } from './scripts/packs/script.ts';
import { packPayload, readApology } from './scripts/payload.ts';
import { packSolutions } from './scripts/solutions.ts';

/** Text that every copy of the file carries, and that the browser need not read as a script. */
function plainText(attrs: Record<string, string>, children: string): HtmlTagDescriptor {
  return { tag: 'script', attrs: { type: 'text/plain', ...attrs }, children, injectTo: 'body' };
}

const leitai: Plugin = {
  name: 'leitai',
  transformIndexHtml: {
    order: 'pre',
    async handler(html) {
      const { base64, wasmLength } = await packPayload();
      return {
        html: html.replace(/<main id="unbuilt">.*?<\/main>/s, ''),
        tags: [
          plainText({ id: 'payload', 'data-wasm-length': String(wasmLength) }, base64),
          plainText({ id: 'apology' }, JSON.stringify(readApology())),
          plainText({ id: 'solutions' }, packSolutions()),
          plainText({ id: 'licences' }, licenceNotices()),
        ],
      };
    },
  },
  handleHotUpdate({ file, server }) {
    if (/\.(ftl|wasm)$/.test(file)) server.ws.send({ type: 'full-reload' });
  },
};

export default defineConfig({
  plugins: [leitai, viteSingleFile()],
  build: { target: BROWSERS, modulePreload: false, reportCompressedSize: false },
  test: {
    include: ['www/**/*.test.ts', 'tests/unit/*.test.ts'],
    setupFiles: 'tests/unit/setup.ts',
    testTimeout: 60_000,
  },
});
