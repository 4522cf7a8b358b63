// Builds dist/index.html, and holds it to its size. With --quick it is neither optimised nor measured.
import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { messageTypes } from './catalogue.ts';
import { buildScript } from './packs/script.ts';
import { fail, run } from './shell.ts';
import { config, wasmToolchain } from './toolchain.ts';

const quick = process.argv.includes('--quick');
const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
run('wasm-pack', ['build', ...config.build.flags, ...(quick ? ['--no-opt'] : [])], {
  ...wasmToolchain(),
  CARGO_PROFILE_RELEASE_OPT_LEVEL: quick ? '0' : config.build['opt-level'],
  // Panic messages name source files; the builder's home folder does not belong in the page.
  CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo`,
});
writeFileSync('www/generated/messages.d.ts', messageTypes());
await build({ logLevel: 'warn' });
await buildScript('editor', 'www/pages/code/editor/index.ts');

const page = readFileSync('dist/index.html');
const gzipped = gzipSync(page).length;
const limit = config.build['max-gzipped-bytes'];
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
console.log(`dist/index.html: ${kB(page.length)}, ${kB(gzipped)} gzipped (limit ${kB(limit)})`);
if (gzipped > limit && !quick) fail('The page is over its size.');
