import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fail, run } from '../scripts/shell.ts';
import { boardText, mb, median, ms, type Row, times } from './measure.ts';

const FOLDER = 'target/bench';
const LEITAI = 'target/release/leitai';
// Timed from a small parent: starting a process from Node costs more than our whole run.
const TIMER = `
import os, sys, time
start = time.perf_counter()
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0), (os.POSIX_SPAWN_DUP2, 1, 2)])
usage = os.wait4(pid, 0)[2]
print(1000 * (time.perf_counter() - start), usage.ru_maxrss * (1 if sys.platform == 'darwin' else 1024))`;

/** Median milliseconds and peak bytes of each command, run in turn so that they share the machine's mood. */
function race(commands: string[][]): { time: number; memory: number }[] {
  const once = (command: string[]) =>
    execFileSync('python3', ['-S', '-c', TIMER, ...command], { encoding: 'utf8' })
      .split(' ')
      .map(Number);
  const rounds = Array.from({ length: 15 }, () => commands.map(once));
  const column = (command: number, figure: number) =>
    median(rounds.map((round) => round[command]?.[figure] ?? Number.NaN));
  return commands.map((_, i) => ({ time: column(i, 0), memory: column(i, 1) }));
}

export function commandRows(): Row[] {
  mkdirSync(`${FOLDER}/class`, { recursive: true });
  run('cargo', ['build', '--release', '--locked', '--bin', 'leitai']);
  run('g++', ['-O2', 'bench/baseline.cpp', '-o', `${FOLDER}/baseline`]);
  const file = (name: string, text: string) => {
    writeFileSync(`${FOLDER}/${name}`, text);
    return `${FOLDER}/${name}`;
  };
  const solve = (path: string) => [LEITAI, 'solve', 'zombies', path];
  const board = file('1000.txt', boardText(1000));
  const scanf = [`${FOLDER}/baseline`, board];
  const printed = ([program = '', ...args]: string[]) => execFileSync(program, args, { encoding: 'utf8' });
  if (printed(solve(board)) !== printed(scanf)) fail('The baseline and the command disagree.');
  for (let i = 0; i < 500; i++) file(`class/${15010000 + i}.txt`, `X 11 ${i % 60}\nZ 4 -5\n`.repeat(3));

  const [ours, theirs, large, refusal, marking] = race([
    solve(board),
    scanf,
    solve(file('3163.txt', boardText(3163))),
    // Just under the limit on size, so it has to be read before it can be refused.
    [
      '/bin/sh',
      '-c',
      `ulimit -v 524288; exec ${solve(file('wide.txt', `${'7 '.repeat(8000)}\n`.repeat(8000))).join(' ')}`,
    ],
    [LEITAI, 'check', 'duel', '--dealt', 'seed', `${FOLDER}/class`],
  ]);
  if (!ours || !theirs || !large || !refusal || !marking) fail('A command did not run.');
  const [faster, slower, larger] = [theirs.time / ours.time, large.time / ours.time, large.memory / ours.memory];
  return [
    {
      what: '`leitai solve zombies`, 1000×1000',
      ours: `${ms(ours.time)}: ${times(faster)} faster`,
      baseline: `C++ with \`scanf\`, -O2: ${ms(theirs.time)}`,
      target: '5× faster',
      holds: faster >= 5,
    },
    {
      what: 'The same at N = 3163',
      ours: `${ms(large.time)}, ${mb(large.memory)}: ${times(slower)} and ${times(larger)}`,
      baseline: `N = 1000: ${ms(ours.time)}, ${mb(ours.memory)}`,
      target: '12× each; 64 MB',
      holds: slower <= 12 && larger <= 12 && large.memory < 64e6,
    },
    {
      what: 'Refusing an 8000×8000 table of 128 MB, under a 512 MB cap',
      ours: ms(refusal.time),
      baseline: '',
      target: '1 s',
      holds: refusal.time < 1000,
    },
    {
      what: '`leitai check`: 500 wrong hand-ins, each with its own input',
      ours: ms(marking.time),
      baseline: '',
      target: '1 s',
      holds: marking.time < 1000,
    },
  ];
}
