// The command must work outside the checkout: from the package, and from git.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, output, run } from './shell.ts';

const folder = mkdtempSync(join(tmpdir(), 'leitai-'));
const input = join(folder, 'in.txt');
writeFileSync(input, '40 X 7 50 40 100 Z 10 50 40 100');
run('cargo', ['package', '--locked', '--allow-dirty', '--no-verify']);
const crate = readdirSync('target/package').find((name) => name.endsWith('.crate')) ?? fail('cargo made no package.');
run('tar', ['-xzf', join('target/package', crate), '-C', folder]);
const sources = {
  package: ['--path', join(folder, crate.replace('.crate', ''))],
  git: ['--git', pathToFileURL('.').href, 'leitai'],
};
for (const [name, source] of Object.entries(sources)) {
  const root = join(folder, name);
  // Unoptimised, and sharing one target folder, to keep it quick.
  run('cargo', [
    'install',
    '--locked',
    '--debug',
    '--config',
    'profile.dev.opt-level=0',
    '--root',
    root,
    '--target-dir',
    resolve('target/installs'),
    ...source,
  ]);
  const answer = output(join(root, 'bin', 'leitai'), ['solve', 'duel', input]);
  if (answer !== 'X 11 10\nZ 4 -5') fail(`The command from ${name} printed: ${answer}`);
}
rmSync(folder, { recursive: true });
