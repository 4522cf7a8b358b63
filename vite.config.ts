import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { chunkOf, withLoader } from './scripts/chunks.ts';
import { embed } from './scripts/embed.ts';
import { BROWSERS } from './scripts/packs/script.ts';

/** Puts the script, the styles and the embedded files into index.html. While developing, only the last go in. */
const onePage: Plugin = {
  name: 'one-page',
  enforce: 'post',
  transformIndexHtml: (html) => embed(html),
  handleHotUpdate({ file, server }) {
    if (/\.(ftl|wasm)$/.test(file)) server.ws.send({ type: 'full-reload' });
  },
  generateBundle(_, output) {
    let [script, styles] = ['', ''];
    const chunks: Record<string, string> = {};
    for (const [name, file] of Object.entries(output)) {
      if (file.type === 'asset') styles += file.source;
      else if (file.isEntry) script = withLoader(file.code);
      else chunks[name] = file.code;
      delete output[name];
    }
    const source = embed(readFileSync('index.html', 'utf8'), chunks)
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
    rolldownOptions: {
      input: 'www/main.tsx',
      preserveEntrySignatures: 'allow-extension',
      output: {
        format: 'cjs',
        strict: true,
        charset: 'ascii',
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf, debugName: 'lazy' }] },
      },
    },
  },
  test: {
    include: ['www/**/*.test.ts', 'tests/unit/*.test.ts'],
    setupFiles: 'tests/unit/setup.ts',
    testTimeout: 60_000,
  },
});
