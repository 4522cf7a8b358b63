// The time that the page counts for a program, beside the CPU time that it takes natively.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Runner } from '../www/runners/runner.ts';
import { openCode } from './code.ts';
import { median, type Row, times } from './measure.ts';
import type { NewPage } from './page.ts';

const KERNELS = 'bench/kernels';
const INPUT = Array.from({ length: 2_000_000 }, (_, i) => `${(i * 48271) % 999_999_937}\n`).join('');

interface Language {
  id: 'cpp' | 'python';
  name: string;
  extension: string;
  /** Makes a kernel print the seconds that it took to standard error. In the page, its clock reads the counted work. */
  timed(kernel: string): string;
  /** The command that runs this file natively. */
  built(path: string): [string, string[]];
}

const LANGUAGES: Language[] = [
  {
    id: 'cpp',
    name: 'C++',
    extension: '.cpp',
    timed: (kernel) =>
      `${kernel}struct Timer { double start = clock(); ~Timer() { cerr << (clock() - start) / 1e6; } } timer;\n`,
    built(path) {
      execFileSync('g++', ['-O2', path, '-o', 'target/bench/kernel']);
      return ['target/bench/kernel', []];
    },
  },
  {
    id: 'python',
    name: 'Python',
    extension: '.py',
    timed: (kernel) =>
      `import sys, time\nstart = time.process_time()\n${kernel}print(time.process_time() - start, file=sys.stderr)\n`,
    built: (path) => ['python3', [path]],
  },
];

function nativeSeconds({ extension, built }: Language, text: string): number {
  const path = `target/bench/kernel${extension}`;
  writeFileSync(path, text);
  const [command, args] = built(path);
  const run = () => Number(spawnSync(command, args, { input: INPUT, stdio: ['pipe', 'ignore', 'pipe'] }).stderr);
  return Math.min(...Array.from({ length: 5 }, run));
}

function countedSeconds(page: Page, { id }: Language, text: string): Promise<number> {
  return page.evaluate(
    async ({ language, text, input }) => {
      const control = new AbortController();
      const runner = (globalThis as unknown as { runner: Runner }).runner;
      const built = await runner.build({ game: 'duel', language, text }, () => {}, control.signal);
      if (!('program' in built && built.program)) throw new Error(JSON.stringify(built));
      const { stderr } = await built.program.run({
        input,
        isLive: false,
        inputFile: 'in.txt',
        hasStdin: true,
        limits: { timeMs: 60_000, memoryMib: 512, outputBytes: 1 << 26 },
        isOptimised: language === 'cpp',
        isHurried: false,
        environment: [],
      });
      control.abort();
      return Number(stderr);
    },
    { language: id, text, input: INPUT },
  );
}

export async function workRows(newPage: NewPage): Promise<Row[]> {
  mkdirSync('target/bench', { recursive: true });
  const page = await openCode(newPage, 'duel');
  await page.addScriptTag({ url: 'lab/runner.js' });
  await page.evaluate('globalThis.runner = leitaiPacks.runner(), null');
  const rows: Row[] = [];
  for (const language of LANGUAGES) {
    const ratios: number[] = [];
    for (const file of readdirSync(KERNELS).filter((name) => name.endsWith(language.extension))) {
      const text = language.timed(readFileSync(`${KERNELS}/${file}`, 'utf8'));
      const [counted, native] = [await countedSeconds(page, language, text), nativeSeconds(language, text)];
      console.log(`${file}: ${counted.toFixed(2)} s counted, ${native.toFixed(2)} s natively`);
      ratios.push(counted / native);
    }
    const [least, most] = [Math.min(...ratios), Math.max(...ratios)];
    rows.push({
      what: `The time counted for ${ratios.length} kernels in ${language.name}`,
      ours: `median ${times(median(ratios))}, from ${least.toFixed(2)}× to ${times(most)}`,
      baseline: 'their CPU time natively',
      target: 'at most 2×',
      holds: most <= 2,
    });
  }
  await page.close();
  return rows;
}
