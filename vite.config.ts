import { build, type HtmlTagDescriptor, type Plugin, type Rollup } from 'vite';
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

/** The page's script and its styles. */
async function buildMain(): Promise<{ script: string; styles: string }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      target: BROWSERS,
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      rollupOptions: { input: 'www/main.tsx', output: { format: 'iife' } },
    },
  })) as Rollup.RollupOutput;
  const styles = output.flatMap((file) => (file.type === 'asset' ? String(file.source) : []));
  return { script: `'use strict';${output[0].code}`, styles: styles.join('') };
}

const leitai: Plugin = {
  name: 'leitai',
  transformIndexHtml: {
    order: 'pre',
    async handler(html, { server }) {
      const { script = '', styles = '' } = server ? {} : await buildMain();
      const { base64, wasmLength } = await packPayload(script);
      return {
        html: html.replace(/<main id="unbuilt">.*?<\/main>/s, ''),
        tags: [
          { tag: 'style', children: styles, injectTo: 'head' },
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
