// From Run to the verdict, for right solutions in each language.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { mb, median, ms, type Row, times } from './measure.ts';
import type { NewPage } from './page.ts';

interface Solution {
  name: string;
  game: string;
  file: string;
}

const CPP = { name: 'the duel in C++', game: 'duel', file: 'bench/programs/duel.cpp' };
const C = { name: 'the duel in C', game: 'duel', file: 'bench/programs/duel.c' };
const PYTHON = { name: 'the duel in Python', game: 'duel', file: 'bench/programs/duel.py' };
/** Their last three boards have a million cells each. */
const LARGE = [
  { name: 'the zombie grid in C', game: 'zombies', file: 'tests/programs/zombies.c' },
  { name: 'the zombie grid in Python', game: 'zombies', file: 'tests/programs/zombies.py' },
];
const ROUNDS = 7;

let edits = 0;

/** It differs each time, so that nothing can be kept from the last build. */
function edited({ file }: Solution): string {
  const text = readFileSync(file, 'utf8');
  return `${text}${file.endsWith('.py') ? 'edit =' : 'int edit ='} ${edits++};\n`;
}

export async function openCode(newPage: NewPage, game: string): Promise<Page> {
  const page = await newPage();
  await page.goto(`${pathToFileURL('dist/index.html')}#/${game}/code`);
  await page.locator('.cm-editor').waitFor();
  return page;
}

function pressRun(): Promise<{ time: number; verdict: string }> {
  const start = performance.now();
  document.querySelector<HTMLElement>('[data-testid=run]')?.click();
  return new Promise((resolve) => {
    let hasBegun = false;
    const watcher = new MutationObserver(() => {
      const verdict = document.querySelector<HTMLElement>('[data-testid=verdict]')?.dataset.verdict;
      hasBegun ||= !verdict;
      if (!hasBegun || !verdict) return;
      watcher.disconnect();
      resolve({ time: performance.now() - start, verdict });
    });
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function timeRun(page: Page, solution: Solution): Promise<number> {
  const file = { name: basename(solution.file), mimeType: 'text/plain', buffer: Buffer.from(edited(solution)) };
  await page.getByTestId('file').setInputFiles(file);
  // Nobody edits and runs faster than this.
  await page.waitForTimeout(1000);
  const { time, verdict } = await page.evaluate(pressRun);
  if (verdict !== 'accepted') throw new Error(`${solution.file}: ${verdict}`);
  return time;
}

function timeNativeCompiler(): number {
  mkdirSync('target/bench', { recursive: true });
  writeFileSync('target/bench/duel.cpp', edited(CPP));
  const start = performance.now();
  execFileSync('g++', ['-O2', 'target/bench/duel.cpp', '-o', 'target/bench/duel']);
  return performance.now() - start;
}

async function speedRows(newPage: NewPage): Promise<Row[]> {
  const [rows, firsts]: [Row[], number[]] = [[], []];
  for (const solution of [CPP, C, PYTHON, ...LARGE]) {
    const page = await openCode(newPage, solution.game);
    firsts.push(await timeRun(page, solution));
    const [ours, native]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await timeRun(page, solution));
      if (solution === CPP) native.push(timeNativeCompiler());
    }
    await page.close();
    const [what, time] = [`Run to verdict, ${solution.name}`, median(ours)];
    const ratio = time / median(native);
    rows.push(
      solution === CPP
        ? {
            what: `${what} with \`bits/stdc++.h\``,
            ours: `${ms(time)}: ${times(ratio)}`,
            baseline: `\`g++ -O2\` only compiling it: ${ms(median(native))}`,
            target: '1×',
            holds: ratio <= 1,
          }
        : { what, ours: ms(time), baseline: '', target: '1 s', holds: time < 1000 },
    );
  }
  const what = 'The first run, with loading, of each of those';
  return [
    ...rows,
    { what, ours: firsts.map(ms).join(', '), baseline: '', target: '10 s', holds: Math.max(...firsts) < 10_000 },
  ];
}

/** Of all the browser's processes, since workers and their memories are outside the page's heap. */
export async function residentBytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', processInfo.map(({ id }) => id).join()], { encoding: 'utf8' });
  return 1024 * sizes.split('\n').reduce((sum, size) => sum + Number(size), 0);
}

async function memoryRow(newPage: NewPage, browser: Browser): Promise<Row> {
  const page = await openCode(newPage, 'duel');
  const sizes: number[] = [];
  for (let run = 0; run < 51; run++) {
    await timeRun(page, [CPP, C, PYTHON][run % 3] ?? C);
    sizes.push(await residentBytes(browser));
  }
  await page.close();
  // Garbage is collected when the browser pleases, so each figure is the least of several.
  const [early, late] = [Math.min(...sizes.slice(9, 21)), Math.min(...sizes.slice(-12))];
  return {
    what: "The browser's memory over 51 runs, the languages in turn",
    ours: `runs 40 to 51: ${mb(late)}`,
    baseline: `runs 10 to 21: ${mb(early)}`,
    target: 'level off',
    holds: late <= 1.1 * early,
  };
}

export async function codeRows(newPage: NewPage, browser: Browser): Promise<Row[]> {
  return [...(await speedRows(newPage)), await memoryRow(newPage, browser)];
}
