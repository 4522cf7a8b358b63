// Finds or installs what builds the wasm: use what is there, then rustup, then micromamba.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { CACHE, conda, type Env, fail, output, run, succeeds, withPath, withProgram } from './shell.ts';

interface Config {
  build: { flags: string[] };
  tools: { rust: string; 'wasm-pack': string };
}

export const WASM = 'wasm32-unknown-unknown';
export const config = parse(readFileSync('wasm-pack.toml', 'utf8')) as unknown as Config;

function hasTarget(target: string, env: Env): boolean {
  return existsSync(output('rustc', ['--print', 'target-libdir', '--target', target], env) ?? '');
}

/** An environment whose Rust can compile for `target`, if there is a way to get one. */
export function rustFor(target: string, extras: string[] = []): Env | undefined {
  const { rust } = config.tools;
  const name = target === WASM ? `rust-${rust}` : `rust-${rust}-${target}`;
  if (hasTarget(target, process.env)) return process.env;
  const cached = existsSync(join(CACHE, name));
  if (!cached && succeeds('rustup', ['target', 'add', target]) && hasTarget(target, process.env)) return process.env;
  const bin = conda(name, [`rust=${rust}`, `rust-std-${target}=${rust}`, ...extras], 'rustc');
  // Two compilers that share a target folder keep rebuilding each other's work.
  return bin ? { ...withPath(process.env, bin), CARGO_TARGET_DIR: join('target', name) } : undefined;
}

/** Puts a crate's program on the path. It is compiled unoptimised, which takes far less time. */
function withCrate(env: Env, crate: string, program: string, version: string): Env {
  const isIn = (candidate: Env) => output(program, ['--version'], candidate)?.split(' ')[1] === version;
  if (isIn(env)) return env;
  const root = join(CACHE, `${program}-${version}`);
  const installed = withPath(env, join(root, 'bin'));
  if (!isIn(installed)) {
    const plain = { ...env, CARGO_TARGET_DIR: undefined, CARGO_PROFILE_DEV_DEBUG: 'false' };
    // Its default features are for downloading, which the build never asks of it.
    const flags = ['--bin', program, '--debug', '--no-default-features', '--root', root];
    const install = ['install', crate, '--version', version, ...flags];
    // A mirror may lack a version that the crate's own lock file names.
    if (!succeeds('cargo', [...install, '--locked'], plain)) run('cargo', install, plain);
  }
  return installed;
}

export function wasmToolchain(): Env {
  const rust =
    rustFor(WASM, [`wasm-pack=${config.tools['wasm-pack']}`]) ??
    fail(
      `Leitai needs Rust with the ${WASM} target.\n` +
        `Install rustup (https://rustup.rs) and run: rustup target add ${WASM}\n` +
        'Where rustup cannot download, install micromamba instead, and run this again.',
    );
  const { package: locked } = parse(readFileSync('Cargo.lock', 'utf8')) as { package: Record<string, string>[] };
  const bindgen = locked.find(({ name }) => name === 'wasm-bindgen')?.version ?? fail('Cargo.lock lacks wasm-bindgen.');
  const wasmPack = config.tools['wasm-pack'];
  const packer = withProgram(rust, 'wasm-pack', wasmPack) ?? withCrate(rust, 'wasm-pack', 'wasm-pack', wasmPack);
  return withCrate(packer, 'wasm-bindgen-cli', 'wasm-bindgen', bindgen);
}
