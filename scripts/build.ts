// Builds dist/. With --quick it is neither optimised nor zipped.
// With --generated-only it stops once www/generated is made, and leaves dist/ alone.
import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { messageTypes } from './catalogue.ts';
import { buildPacks } from './packs/build.ts';
import { writeZip } from './packs/zip.ts';
import { buildWasm } from './wasm.ts';

const quick = process.argv.includes('--quick');

buildWasm(quick);
writeFileSync('www/generated/messages.d.ts', messageTypes());
if (!process.argv.includes('--generated-only')) {
  await build({ logLevel: 'warn' });
  await buildPacks();
  if (!quick) writeZip();
}
