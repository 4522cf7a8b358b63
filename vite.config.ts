import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { dataFiles, embed, type Files } from './scripts/embed.ts';
import { BROWSERS, bundle } from './scripts/packs/script.ts';
import { asciiHtml } from './www/core/ascii.ts';

/** What the first screen does not use. Each is a chunk, which www/boot.ts runs on first use. */
const LAZY_CHUNKS = {
  play: /www\/(pages\/(play|problem)|features\/timeline)\//,
  code: /www\/pages\/code\//,
  lessons: /www\/(pages\/lessons|features\/lesson)\//,
  homework: /www\/pages\/homework\//,
  programs: /www\/(features\/(judging|stepping)|runners)\//,
  worker: /www\/worker\.ts/,
  libraries: /node_modules\/(uqr|valibot)\//,
};

/** The styles stay in one sheet, in the order of their imports. */
const chunkOf = (id: string) =>
  id.endsWith('.css') ? null : Object.entries(LAZY_CHUNKS).find(([, pattern]) => pattern.test(id))?.[0];

const onePage: Plugin = {
  name: 'one-page',
  enforce: 'post',
  // While developing, the scripts and styles are served one by one.
  transformIndexHtml: (html) => embed(html, dataFiles()),
  handleHotUpdate({ file, server }) {
    if (/\.(ftl|wasm)$/.test(file)) server.ws.send({ type: 'full-reload' });
  },
  async generateBundle(_, output) {
    const scripts: Files = {};
    let styles = '';
    for (const [name, file] of Object.entries(output)) {
      if (file.type === 'chunk') scripts[name] = file.code;
      else styles += file.source;
      delete output[name];
    }
    const boot = await bundle('boot', 'www/boot.ts');
    const html = readFileSync('index.html', 'utf8')
      .replace('</head>', () => `<style>${styles}</style></head>`)
      .replace(/<script type="module".*<\/script>/, () => `<script>${boot}</script>`);
    const source = asciiHtml(embed(html, { ...scripts, ...dataFiles() }));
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
