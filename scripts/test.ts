// Every check of the project. A check whose tool cannot be had is named and skipped, except in CI.
import { join } from 'node:path';
import { apt, needChromium, onPath, otherBrowsers } from './browsers.ts';
import { checkInstalls } from './installs.ts';
import { conda, fail, run } from './shell.ts';
import { rustFor, WASM, wasmToolchain } from './toolchain.ts';

const WINDOWS = 'x86_64-pc-windows-msvc';
const STRICT = ['--', '-D', 'warnings'];

function skip(what: string): void {
  if (process.env.CI) fail(`CI could not get what it needs for ${what}.`);
  console.warn(`Skipped, for want of its tools: ${what}.`);
}

for (const manifest of ['Cargo.toml', 'fuzz/Cargo.toml']) run('cargo', ['fmt', '--check', '--manifest-path', manifest]);
run('biome', ['ci', '--error-on-warnings']);
run('tsc', []);
run('depcruise', ['www']);
run('cargo', ['clippy', '--locked', '--all-targets', ...STRICT]);
run('cargo', ['clippy', '--locked', '--lib', '--target', WASM, '--all-features', ...STRICT], wasmToolchain());

const windows = rustFor(WINDOWS);
if (windows) run('cargo', ['clippy', '--locked', '--target', WINDOWS, ...STRICT], windows);
else skip('the check that the command compiles for Windows');

const linter = onPath('actionlint') ? '' : conda('actionlint', ['actionlint'], 'actionlint');
if (linter === undefined) skip('the lint of the release workflow');
else run(join(linter, 'actionlint'), ['.github/workflows/release.yml']);

if (!(onPath('g++') && onPath('python3')) && !apt(['g++', 'python3'])) fail("The judge's tests need g++ and python3.");
run('cargo', ['clippy', '--locked', '--manifest-path', 'fuzz/Cargo.toml', '--target-dir', 'target', ...STRICT]);
run('cargo', ['doc', '--locked', '--no-deps', '--lib'], { ...process.env, RUSTDOCFLAGS: '-D warnings' });
run('cargo', ['test', '--locked']);
run('vitest', ['run']);
checkInstalls();

needChromium();
const browsers = otherBrowsers();
if (!browsers.LEITAI_WEBKIT) skip('the pass in WebKit');
if (!browsers.LEITAI_FIREFOX) skip('the pass in Firefox 115');
run('playwright', ['test'], { ...process.env, ...browsers });
run('tsx', ['scripts/fourthGame.ts']);
