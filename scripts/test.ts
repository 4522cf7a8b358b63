// tsx scripts/test.ts SUITE...: runs `check`, `test` or `extras`, and prints how long each step took.
import { join, resolve } from 'node:path';
import { apt, installChrome109, installTestChromium, onPath, otherBrowsers } from './browsers.ts';
import { type Env, fail, run, withPath, withProgram } from './shell.ts';
import { inParallel, step, timed } from './steps.ts';
import { rustFor, WASM, wasmToolchain } from './toolchain.ts';

const WINDOWS = 'x86_64-pc-windows-msvc';
const CLIPPY = 'cargo clippy --locked --quiet';
const STRICT = '-- -D warnings';
const CARGO_TEST = 'cargo test --locked --quiet';
/** They take no time to run, so optimising the crate a second time for them would not pay. */
const UNIT_TESTS = `${CARGO_TEST} --lib --config profile.dev.package.leitai.opt-level=0`;
/** The `layer-` examples in Cargo.toml are left out: they have nothing to run, and clippy compiles them. */
const OTHER_TESTS = `${CARGO_TEST} --bins --test *`;

function skip(what: string): void {
  if (process.env.CI) fail(`CI could not get what it needs for ${what}.`);
  console.warn(`Skipped, for want of its tools: ${what}.`);
}

/** The tests start Python thousands of times. With no packages it starts faster, and is alike on every machine. */
function withBarePython(): Env {
  const folder = resolve('target/python');
  run('python3', ['-m', 'venv', '--clear', '--without-pip', folder]);
  return withPath(process.env, join(folder, 'bin'));
}

async function checkFormat(): Promise<void> {
  await step('rustfmt', 'cargo fmt --all --check');
  await step('Biome', 'biome ci --error-on-warnings');
}

const lintRust = (): Promise<void> => step('clippy', `${CLIPPY} --workspace --all-targets ${STRICT}`);

const lintWasm = (): Promise<void> =>
  step('clippy: wasm', `${CLIPPY} --lib --target ${WASM} --all-features ${STRICT}`, wasmToolchain());

/** It needs www/generated. */
async function checkTypeScript(): Promise<void> {
  await step('tsc', 'tsc');
  await step('imports', 'depcruise www');
}

async function check(): Promise<void> {
  await checkFormat();
  await inParallel(
    async () => {
      await step('unoptimised wasm', 'tsx scripts/build.ts --quick --generated-only');
      await checkTypeScript();
      await step('page: unit tests', 'vitest run --exclude tests/unit/packs.test.ts');
      await lintWasm();
    },
    async () => {
      await lintRust();
      await step('core: unit tests', UNIT_TESTS);
      await step('core: tests', `${CARGO_TEST} --test core`);
    },
  );
}

async function test(): Promise<void> {
  await checkFormat();
  if (!(onPath('g++') && onPath('python3')) && !apt(['g++', 'python3'])) fail('The tests need g++ and python3.');
  const env = withBarePython();
  // Much of a build keeps only one core busy.
  await inParallel(
    async () => {
      await step('build', 'tsx scripts/build.ts');
      await checkTypeScript();
      await step('page: unit tests', 'vitest run');
      await lintWasm();
    },
    async () => {
      await timed('Chromium', installTestChromium);
      await lintRust();
      await step('rustdoc', 'cargo doc --locked --quiet --no-deps --lib', { ...env, RUSTDOCFLAGS: '-D warnings' });
      await step('core: unit tests', UNIT_TESTS, env);
      await step('core and command: build', `${OTHER_TESTS} --no-run`, env);
      await step('core: doc tests', `${CARGO_TEST} --doc`, env);
      await step('core and command: tests', OTHER_TESTS, env);
    },
  );
  await step('page: browser tests', 'playwright test', env);
}

/** It needs dist/. */
async function extras(): Promise<void> {
  const windows = rustFor(WINDOWS);
  if (windows) await step('clippy: Windows', `${CLIPPY} --target ${WINDOWS} ${STRICT}`, windows);
  else skip('the check that the command compiles for Windows');

  const linter = withProgram(process.env, 'actionlint');
  if (linter) await step('actionlint', 'actionlint .github/workflows/release.yml', linter);
  else skip('the lint of the release workflow');

  await step('installs', 'tsx scripts/installs.ts');

  const browsers = await timed('other browsers', otherBrowsers);
  if (!browsers.LEITAI_WEBKIT) skip('the pass in WebKit');
  if (!browsers.LEITAI_FIREFOX) skip('the pass in Firefox 115');
  const env = { ...process.env, ...browsers, LEITAI_EXTRAS: '1' };
  await step('page: extra browser tests', 'playwright test --project extras', env);
  if (installChrome109()) await step('page: Chrome 109', 'playwright test --project chrome-109', env);
  else skip('the pass in Chrome 109');

  await step('fourth game', 'tsx scripts/fourthGame.ts');
}

const SUITES: Record<string, () => Promise<void>> = { check, test, extras };
for (const name of process.argv.slice(2)) {
  const suite = SUITES[name] ?? fail(`There is no suite "${name}".`);
  await suite().catch((error) => fail(error.message));
}
