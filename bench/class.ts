// A class of programs, marked in the page and by the command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { run } from '../scripts/shell.ts';
import { type Row, timed, times } from './measure.ts';
import type { NewPage } from './page.ts';

const FOLDER = 'target/bench/programs';
const SIZE = 45;

/** Beginners' programs for the duel, right and wrong. No two are the same text, so no result is used twice. */
export function writeClass(size: number): string[] {
  const sets = ['tests/programs/blind/duel', 'tests/programs/sample/duel', 'bench/programs'];
  const sources = sets.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  return Array.from({ length: size }, (_, i) => {
    const source = sources[i % sources.length] as string;
    const path = `${FOLDER}/${2026010101 + i}${extname(source)}`;
    writeFileSync(path, Buffer.concat([readFileSync(source), Buffer.from('\n'.repeat(i))]));
    return path;
  });
}

/** Drops the programs on the page, and gives the seconds until each has its verdict. */
export async function secondsToMark(page: Page, paths: string[]): Promise<number> {
  await page.goto(`${pathToFileURL('dist/index.html')}#/homework?mode=class`);
  const [seconds] = await timed(async () => {
    await page.getByTestId('file').setInputFiles(paths);
    await page
      .locator('[data-testid=student-row][data-verdict]')
      .nth(paths.length - 1)
      .waitFor({ timeout: 0 });
  });
  return seconds;
}

export async function classRows(newPage: NewPage): Promise<Row[]> {
  run('cargo', ['build', '--release', '--locked', '--bin', 'leitai']);
  const paths = writeClass(SIZE);
  const [native, entries] = await timed((): { student: string; score: number }[] => {
    const call = ['judge', 'duel', '--each', FOLDER, '--json'];
    return JSON.parse(spawnSync('target/release/leitai', call, { encoding: 'utf8' }).stdout);
  });
  const page = await newPage();
  const ours = await secondsToMark(page, paths);
  const scores = await page
    .locator('.score-box input')
    .evaluateAll((all) => all.map((box) => box.getAttribute('placeholder')));
  await page.close();
  const agreed = entries.filter(({ score }, i) => String(score) === scores[i]).length;
  return [
    {
      what: `Marking ${SIZE} programs in C, C++ and Python, with loading`,
      ours: `${ours.toFixed(1)} s: ${times(ours / native)}; ${agreed} scores are the command's`,
      baseline: `\`leitai judge --each\`: ${native.toFixed(1)} s`,
      target: '1×',
      holds: ours <= native,
    },
  ];
}
