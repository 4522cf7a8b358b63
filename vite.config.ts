import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { embed } from './scripts/embed.ts';
import { BROWSERS } from './scripts/packs/script.ts';

/** Puts the script, the styles and the embedded files into index.html. While developing, only the last go in. */
const onePage: Plugin = {
  name: 'one-page',
  enforce: 'post',
  transformIndexHtml: embed,
  handleHotUpdate({ file, server }) {
    if (/\.(ftl|wasm)$/.test(file)) server.ws.send({ type: 'full-reload' });
  },
  generateBundle(_, output) {
    let [script, styles] = ['', ''];
    for (const [name, file] of Object.entries(output)) {
      if (file.type === 'chunk') script += file.code;
      else styles += file.source;
      delete output[name];
    }
    const source = embed(readFileSync('index.html', 'utf8'))
      .replace('</head>', () => `<style>${styles}</style></head>`)
      .replace(/<script type="module" src=.*<\/script>/, () => `<script>${script}</script>`);
    this.emitFile({ type: 'asset', fileName: 'index.html', source });
  },
};

export default defineConfig({
  plugins: [onePage],
  build: {
    target: BROWSERS,
    cssCodeSplit: false,
    modulePreload: false,
    emptyOutDir: false,
    reportCompressedSize: false,
    rolldownOptions: { input: 'www/main.tsx', output: { format: 'iife', strict: true, charset: 'ascii' } },
  },
  test: {
    include: ['www/**/*.test.ts', 'tests/unit/*.test.ts'],
    setupFiles: 'tests/unit/setup.ts',
    testTimeout: 60_000,
  },
});
