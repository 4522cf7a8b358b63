// Builds the crate's three wasm modules into www/generated/.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { digest } from './packs/cache.ts';
import { run } from './shell.ts';
import { config, wasmToolchain } from './toolchain.ts';

/**
 * The two that index.html holds are built for size, since it is read whole before its first frame. `lab` shares their
 * libraries, but for the crates in `fast`, where its time goes.
 */
const MODULES = {
  core: { feature: 'page', fast: [] },
  intake: { feature: 'intake', fast: [] },
  lab: { feature: 'lab', fast: ['leitai', 'gimli', 'wasm-encoder', 'wasmparser'] },
};
const UNOPTIMISED = {
  CARGO_PROFILE_RELEASE_LTO: 'off',
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: '256',
  CARGO_INCREMENTAL: '1',
};
const RUST_FLAGS = [
  // Panic messages name source files; the builder's home folder does not belong in the page.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`,
  // Function names are a third of a module. wasm-bindgen needs the one section that is kept.
  '-Cstrip=symbols',
  '-Clink-arg=--keep-section=target_features',
];
const STAMP = 'www/generated/stamp';

function sources(): Buffer[] {
  const files = readdirSync('src', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const settings = ['Cargo.toml', 'Cargo.lock', 'wasm-pack.toml', 'scripts/wasm.ts'];
  const inGames = readdirSync('www/games', { recursive: true, encoding: 'utf8' });
  const starters = inGames.filter((path) => /starter\.[\w.]+$/.test(path)).map((path) => join('www/games', path));
  return [...files.map(({ parentPath, name }) => join(parentPath, name)), ...settings, ...starters].map((path) =>
    readFileSync(path),
  );
}

export function buildWasm(quick: boolean): void {
  // The modules share a target folder, where each replaces the last, so cargo alone would build all three every time.
  const stampOf = (isQuick: boolean) => digest(String(isQuick), ...sources());
  const [stamp, built] = [stampOf(quick), existsSync(STAMP) && readFileSync(STAMP, 'utf8')];
  if (built === stamp || built === stampOf(false)) return;

  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, '');
  const toolchain = wasmToolchain();
  for (const [name, { feature, fast }] of Object.entries(MODULES)) {
    const cargoFlags = ['--no-default-features', '--features', feature];
    if (!quick) cargoFlags.push(...fast.map((crate) => `--config=profile.release.package.${crate}.opt-level=3`));
    run('wasm-pack', ['build', ...config.build.flags, '--out-dir', `www/generated/${name}`, '--', ...cargoFlags], {
      ...toolchain,
      ...(quick && UNOPTIMISED),
      CARGO_PROFILE_RELEASE_OPT_LEVEL: quick ? '0' : 'z',
      CARGO_ENCODED_RUSTFLAGS: RUST_FLAGS.join('\x1f'),
    });
  }
  writeFileSync(STAMP, stamp);
}
