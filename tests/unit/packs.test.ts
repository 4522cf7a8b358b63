// What the build ships beside the page: the zip, and the packs' licences.
import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { output } from '../../scripts/shell.ts';
import { rustFor, WASM } from '../../scripts/toolchain.ts';

const text = (path) => readFileSync(path, 'utf8');
const licences = () => text('dist/lab/LICENCES.txt');
const found = (source, pattern) => [...source.matchAll(pattern)].map(([, match]) => match);

function expectNamed(names) {
  const notices = licences();
  expect([...names].filter((name) => !notices.includes(name))).toEqual([]);
}

test('the zip holds all that the build made, our licences and a README, in one folder', () => {
  const built = readdirSync('dist', { recursive: true }).filter((path) => !['lab', 'leitai.zip'].includes(path));
  expect(built).toEqual(expect.arrayContaining(['index.html', 'lab/runner.js', 'lab/LICENCES.txt']));
  const sources = [...built.map((path) => [path, `dist/${path}`]), ['LICENSE-MIT'], ['LICENSE-APACHE']];
  const { 'leitai/README.txt': readme, ...zipped } = unzipSync(readFileSync('dist/leitai.zip'));
  expect(Object.keys(zipped).sort()).toEqual(sources.map(([name]) => `leitai/${name}`).sort());
  for (const [name, path = name] of sources) {
    expect(readFileSync(path).equals(zipped[`leitai/${name}`]), name).toBe(true);
  }
  expect(Buffer.from(readme).toString()).toMatch(/^\ufeff(.*\r\n)+$/);
});

test('the licences name each npm package that the packs import, and those that it needs', () => {
  const sources = ['www/runners', 'www/pages/code/editor'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => /(?<!\.test)\.ts$/.test(path))
      .map((path) => text(`${folder}/${path}`)),
  );
  const names = new Set(found(sources.join('\n'), /^import (?!type )[^;]*?'((?:@[\w-]+\/)?[\w-]+)[^']*';/gm));
  const manifest = (name) => JSON.parse(text(`node_modules/${name}/package.json`));
  // Pyodide's are for Node.js, and are left out of its pack.
  for (const name of names) {
    if (name !== 'pyodide') for (const needed of Object.keys(manifest(name).dependencies ?? {})) names.add(needed);
  }
  expect([...names]).toEqual(expect.arrayContaining(['@yowasp/clang', 'pyodide', '@codemirror/view', 'style-mod']));
  expectNamed([...names].map((name) => `\n${name} ${manifest(name).version}`));
});

test('the licences name each crate of the runners’ wasm', () => {
  const tree = `tree --locked --all-features --target ${WASM} --edges normal,no-proc-macro --prefix none`;
  const [, ...crates] = output('cargo', tree.split(' '), rustFor(WASM)).match(/^\S+ v\S+/gm);
  expect(crates.join()).toContain('gimli');
  expectNamed(crates.map((crate) => `\n${crate.replace(' v', ' ')}\n`));
});

test('the licences name what Clang and Pyodide have bundled into their own scripts', () => {
  const clang = found(text('node_modules/@yowasp/clang/gen/bundle.js'), /^\/\/ node_modules\/((?:@.*?\/)?.*?)\//gm);
  const { sources } = JSON.parse(text('node_modules/pyodide/pyodide.mjs.map'));
  const pyodide = found(sources.join('\n'), /\/(?:vendor|node_modules)\/(.*?)\//g);
  expect([...clang, ...pyodide]).toEqual(expect.arrayContaining(['nanotar', 'stackframe']));
  expectNamed([...clang, ...pyodide]);
});

test('the licences name just those of CPython’s optional libraries that are linked in', () => {
  const symbols = {
    bzip2: 'BZ2_bzCompress',
    expat: 'XML_ParserCreate',
    'HACL*': 'Hacl_',
    libffi: 'ffi_call',
    liblzma: 'lzma_code',
    libmpdec: 'libmpdec',
    mimalloc: 'mimalloc: error',
    OpenSSL: 'SSL_CTX_new',
    SQLite: 'sqlite3_open',
    zlib: 'inflate_copyright',
    Zstandard: 'ZSTD_compress',
  };
  const wasm = readFileSync('node_modules/pyodide/pyodide.asm.wasm');
  const notices = licences();
  for (const [library, symbol] of Object.entries(symbols)) {
    expect(notices.includes(library), library).toBe(wasm.includes(symbol));
  }
});

test('the licences hold every notice that is kept for them, and the Apache terms once', () => {
  const folder = 'scripts/packs/licences';
  expectNamed(readdirSync(folder).map((name) => text(`${folder}/${name}`).replaceAll('\r', '').trim()));
  expect(licences().match(/END OF TERMS AND CONDITIONS/g)).toHaveLength(1);
});
