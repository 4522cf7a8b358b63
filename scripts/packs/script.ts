// Bundles a module into one classic script, which is all that a page on file:// can load, or start as a worker.
import { writeFileSync } from 'node:fs';
import { build, type Plugin, type Rollup } from 'vite';
import { packScript } from '../../www/core/packs.ts';

export const LAB = 'dist/lab';
export const BROWSERS = ['chrome109', 'firefox115', 'safari16.4'];

/** Clang and Python look for their parts beside their own module. Vite would inline them; localFetch.ts answers. */
const noOwnAddress: Plugin = {
  name: 'no-script-url',
  enforce: 'pre',
  transform: (code) => code.replaceAll('import.meta.url', '"file:///lab/"'),
};

/** What the script exports goes under `name`. `constants` are put in for the globals of those names. */
export async function bundle(name: string, entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [noOwnAddress],
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    build: {
      target: BROWSERS,
      write: false,
      lib: { entry, name, formats: ['iife'] },
      // What they load under Node.js.
      rollupOptions: { external: [/^node:/, 'ws'] },
    },
  });
  return (built as [Rollup.RollupOutput])[0].output[0].code;
}

/** Writes a pack, which www/core/packs.ts loads. */
export async function buildScript(name: string, entry: string, constants?: Record<string, unknown>): Promise<void> {
  const code = await bundle('pack', entry, constants);
  writeFileSync(`${LAB}/${name}.js`, packScript(name, `function(){${code}\nreturn pack}`));
}
