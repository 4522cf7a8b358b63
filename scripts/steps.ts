// The steps of a suite. Their times are printed at the end, whether it passed or not.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Env } from './shell.ts';

const times: string[] = [];

const timeLine = (ms: number, name: string): string => `${(ms / 1000).toFixed(0).padStart(5)} s  ${name}`;

process.on('exit', () => console.log(['', ...times, timeLine(performance.now(), 'in all')].join('\n')));

export async function timed<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await work();
  times.push(timeLine(performance.now() - start, name));
  return result;
}

/** Runs a command, whose words are split at spaces. It rejects if the command fails. */
export async function step(name: string, line: string, env: Env = process.env): Promise<void> {
  console.log(`$ ${line}`);
  const [command = '', ...args] = line.split(' ');
  const [status] = await timed(name, () => once(spawn(command, args, { stdio: 'inherit', env }), 'exit'));
  if (status !== 0) throw new Error(`Failed: ${line}`);
}

/** A failure waits for the other sequences, so that none of their commands is left running. */
export async function inParallel(...sequences: (() => Promise<void>)[]): Promise<void> {
  const results = await Promise.allSettled(sequences.map((sequence) => sequence()));
  const failures = results.flatMap((result) => (result.status === 'rejected' ? result.reason.message : []));
  if (failures.length) throw new Error(failures.join('\n'));
}
