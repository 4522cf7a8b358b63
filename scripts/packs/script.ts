// Bundles a module into a pack: one classic script, which www/shell/packs.ts loads.
import { build } from 'vite';

export const LAB = 'dist/lab';
export const BROWSERS = ['chrome109', 'firefox115', 'safari16.4'];

export async function buildScript(name: string, entry: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      target: BROWSERS,
      outDir: LAB,
      emptyOutDir: false,
      reportCompressedSize: false,
      lib: { entry, name: `leitaiPacks.${name}`, formats: ['iife'], fileName: () => `${name}.js` },
    },
  });
}
