// Builds dist/, and holds index.html to its size. With --quick it is neither optimised, measured nor zipped.
// With --generated-only it stops once www/generated is made, and leaves dist/ alone.
import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { messageTypes } from './catalogue.ts';
import { buildPacks } from './packs/build.ts';
import { writeZip } from './packs/zip.ts';
import { fail, run } from './shell.ts';
import { config, wasmToolchain } from './toolchain.ts';

const quick = process.argv.includes('--quick');
const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
const toolchain = wasmToolchain();
const env = {
  ...toolchain,
  CARGO_PROFILE_RELEASE_OPT_LEVEL: quick ? '0' : config.build['opt-level'],
  ...(quick && {
    CARGO_PROFILE_RELEASE_LTO: 'off',
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS: '256',
    CARGO_INCREMENTAL: '1',
  }),
  // Panic messages name source files; the builder's home folder does not belong in the page.
  CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo`,
};
const flags = ['build', ...config.build.flags, '--out-dir'];
run('wasm-pack', [...flags, 'www/generated/core', ...(quick ? ['--no-opt'] : [])], env);
// The runners' wasm has no size to keep to. In one target folder, each of the two would undo the other's build.
run('wasm-pack', [...flags, 'www/generated/lab', '--no-opt', '--', '--features', 'lab'], {
  ...env,
  CARGO_PROFILE_RELEASE_OPT_LEVEL: quick ? '0' : '3',
  CARGO_TARGET_DIR: join(toolchain.CARGO_TARGET_DIR ?? 'target', 'lab'),
});
writeFileSync('www/generated/messages.d.ts', messageTypes());
if (process.argv.includes('--generated-only')) process.exit();
await build({ logLevel: 'warn' });
await buildPacks();
if (!quick) writeZip();

const page = readFileSync('dist/index.html');
const gzipped = gzipSync(page).length;
const limit = config.build['max-gzipped-bytes'];
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
console.log(`dist/index.html: ${kB(page.length)}, ${kB(gzipped)} gzipped (limit ${kB(limit)})`);
if (gzipped > limit && !quick) fail('The page is over its size.');
