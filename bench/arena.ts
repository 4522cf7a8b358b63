// A class's bots in the arena, beside marking as many programs.
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { secondsToMark, writeClass } from './class.ts';
import { residentBytes } from './code.ts';
import { mb, type Row, timed, times } from './measure.ts';
import type { NewPage } from './page.ts';

const FOLDER = 'tests/arena/bots';
const SAMPLE_MS = 250;

export async function arenaRows(newPage: NewPage, browser: Browser): Promise<Row[]> {
  const bots = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);
  const page = await newPage();
  await page.goto(`${pathToFileURL('dist/index.html')}#/arena`);
  const sizes: Promise<number>[] = [];
  const sampling = setInterval(() => sizes.push(residentBytes(browser)), SAMPLE_MS);
  const [ours] = await timed(async () => {
    await page.getByTestId('file').setInputFiles(bots);
    await page.getByTestId('run').click();
    await page.getByTestId('show-table').click();
    await page
      .getByTestId('standing')
      .nth(bots.length - 1)
      .waitFor({ timeout: 0 });
  });
  clearInterval(sampling);
  const peak = Math.max(...(await Promise.all(sizes)));
  await page.close();

  const marking = await newPage();
  const baseline = await secondsToMark(marking, writeClass(bots.length));
  await marking.close();
  const what = `${bots.length} bots in C, C++ and Python, ${(bots.length * (bots.length - 1)) / 2} matches`;
  return [
    {
      what: `${what}, with loading`,
      ours: `${ours.toFixed(1)} s: ${times(ours / baseline)}`,
      baseline: `marking ${bots.length} programs: ${baseline.toFixed(1)} s`,
      target: '3×',
      holds: ours <= 3 * baseline,
    },
    { what: "The browser's most memory meanwhile", ours: mb(peak), baseline: '', target: '2 GB', holds: peak < 2e9 },
  ];
}
