// Proves that a new game costs its own folders and three lines: adds Nim to a copy of the project, and holds it
// to the same conformance suites as the others.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fail, output, run } from './shell.ts';
import { WASM, wasmToolchain } from './toolchain.ts';

const FOLDERS = 'tests/fourth-game';
const COPY = 'target/fourth-game';

/** Each is a file, the line to add, and the line that it follows. */
const REGISTRATIONS = [
  ['src/games/mod.rs', 'pub mod nim;', 'pub mod iq;'],
  ['src/games/game.rs', '    super::nim::GAME,', '    super::zombies::GAME,'],
  ['src/wasm/page/mod.rs', 'mod nim;', 'mod levels;'],
] as const;

function copyProject(): void {
  mkdirSync(COPY, { recursive: true });
  for (const name of readdirSync(COPY)) if (name !== 'target') rmSync(join(COPY, name), { recursive: true });
  const listed = output('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']) ?? fail('git failed.');
  for (const path of listed.split('\0').filter(existsSync)) cpSync(path, join(COPY, path));
  symlinkSync(resolve('node_modules'), join(COPY, 'node_modules'));
}

function addGame(): void {
  cpSync(FOLDERS, COPY, { recursive: true, force: false, errorOnExist: true });
  for (const [path, line, after] of REGISTRATIONS) {
    const text = readFileSync(join(COPY, path), 'utf8');
    if (!text.includes(`\n${after}\n`)) fail(`${path} has no line "${after}".`);
    writeFileSync(join(COPY, path), text.replace(`\n${after}\n`, `\n${after}\n${line}\n`));
  }
}

copyProject();
addGame();
process.chdir(COPY);
run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['clippy', '--locked', '--lib', '--target', WASM, '--', '-D', 'warnings'], wasmToolchain());
run('cargo', ['test', '--locked', '--test', 'core', '--test', 'command', 'conformance']);
run('tsx', ['scripts/build.ts', '--quick']);
run('tsc', []);
run('vitest', ['run', 'conformance', 'structure', 'catalogues']);
run('playwright', ['test', 'conformance', '--grep', 'nim']);
