// Stepping through a run of a million lines: the wait, each step, and the memory.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { openCode, residentBytes } from './code.ts';
import { mb, median, ms, type Row } from './measure.ts';
import type { NewPage } from './page.ts';

/** Both model solutions run a little over a million lines on it. Neither hero can hurt the other. */
const INPUT = '45000\nX 7 0 0 100\nZ 10 0 0 100\n';
const STEPS = 600;

/** Back a line each frame. A step is late if its frame does not have that line's variables. */
async function stepBack(steps: number) {
  const find = (id: string) => document.querySelector(`[data-testid=${id}]`) as HTMLElement;
  const costs: number[] = [];
  let late = 0;
  const began = performance.now();
  for (let i = 0; i < steps; i++) {
    let frameStart = 0;
    requestAnimationFrame(() => (frameStart = performance.now()));
    const start = performance.now();
    find('line-back').click();
    // The page renders in a microtask.
    for (let turn = 0; turn < 4; turn++) await Promise.resolve();
    const handled = performance.now() - start;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    costs.push(handled + performance.now() - frameStart);
    if (!find('variables').dataset.line) late++;
  }
  return { costs, late, rate: (1000 * steps) / (performance.now() - began) };
}

async function timeUntilVariables(page: Page, act: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await act();
  await page.waitForFunction(() => document.querySelector('[data-testid=variables][data-line]'));
  return performance.now() - start;
}

async function languageRows(newPage: NewPage, browser: Browser, name: string, file: string): Promise<Row[]> {
  const page = await openCode(newPage, 'duel');
  const program = { name: basename(file), mimeType: 'text/plain', buffer: readFileSync(file) };
  await page.getByTestId('file').setInputFiles(program);
  await page.getByRole('tab', { name: 'My own input' }).click();
  await page.getByRole('textbox', { name: 'Input' }).fill(INPUT);
  await page.getByRole('button', { name: 'Run on this input' }).click();
  await page.locator('[data-verdict=accepted]').waitFor({ timeout: 60_000 });
  await page.waitForTimeout(2000);

  const sizes = [await residentBytes(browser)];
  const sampler = setInterval(async () => sizes.push(await residentBytes(browser)), 250);
  const opening = await timeUntilVariables(page, () => page.getByTestId('step-lines').click());
  const jump = await timeUntilVariables(page, () => page.keyboard.press('End'));
  clearInterval(sampler);
  const lines = 1 + Number(await page.getByTestId('variables').getAttribute('data-index'));
  if (lines < 1e6 || (await page.locator('.trace-notes p').count())) throw new Error(`${file} ran ${lines} lines`);
  await page.waitForTimeout(2000);
  const { costs, late, rate } = await page.evaluate(stepBack, STEPS);
  sizes.push(await residentBytes(browser));
  await page.close();

  const [what, growth] = [`A million lines of ${name}`, Math.max(...sizes) - (sizes[0] as number)];
  return [
    {
      what: `${what}: from the press until stepping`,
      ours: `${ms(opening)}; a jump to its end ${ms(jump)}`,
      baseline: '',
      target: '5 s',
      holds: opening < 5000,
    },
    {
      what: `${what}: a line a frame, near its end`,
      ours: `${rate.toFixed(0)} a second; median ${ms(median(costs))}; ${late} of ${STEPS} without their variables`,
      baseline: '',
      target: '60 a second, each whole',
      holds: rate >= 57 && !late,
    },
    { what: `${what}: memory added`, ours: mb(growth), baseline: '', target: '200 MB', holds: growth <= 200e6 },
  ];
}

export async function steppingRows(newPage: NewPage, browser: Browser): Promise<Row[]> {
  return [
    ...(await languageRows(newPage, browser, 'C++', 'www/games/duel/solution.cpp')),
    ...(await languageRows(newPage, browser, 'Python', 'www/games/duel/solution.py')),
  ];
}
