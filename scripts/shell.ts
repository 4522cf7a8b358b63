import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Large tools live outside the checkout, so that clones share them. */
export const CACHE =
  process.env.LEITAI_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'leitai');

export type Env = NodeJS.ProcessEnv;

export function withPath(env: Env, folder: string): Env {
  const key = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  return { ...env, [key]: `${folder}${delimiter}${env[key]}` };
}

export function succeeds(command: string, args: string[], env: Env = process.env): boolean {
  console.log(`$ ${command} ${args.join(' ')}`);
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

export function run(command: string, args: string[], env: Env = process.env): void {
  if (!succeeds(command, args, env)) fail(`${command} failed.`);
}

/** What a command prints; nothing if it is missing or fails. */
export function output(command: string, args: string[], env: Env = process.env): string | undefined {
  const result = spawnSync(command, args, { encoding: 'utf8', env });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** The `bin` folder of a cached conda-forge environment; nothing if it cannot be made. */
export function conda(name: string, packages: string[], program: string): string | undefined {
  const prefix = join(CACHE, name);
  const bin = join(prefix, 'bin');
  const ready = () => existsSync(join(bin, program));
  if (!ready() && output('micromamba', ['--version'])) {
    succeeds('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  return ready() ? bin : undefined;
}

/** An environment that has `program`: the one that is installed, or else conda-forge's. */
export function withProgram(env: Env, program: string, version?: string): Env | undefined {
  if (output(program, ['--version'], env)) return env;
  const [name, wanted] = version ? [`conda-${program}-${version}`, `${program}=${version}`] : [program, program];
  const bin = conda(name, [wanted], program);
  return bin ? withPath(env, bin) : undefined;
}
