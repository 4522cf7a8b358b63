// From the press on Step until the suspect lines are listed.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import { openCode } from './code.ts';
import { median, ms, type Row, times } from './measure.ts';
import type { NewPage } from './page.ts';

const FOLDER = 'tests/mistakes/first';
const TARGET_MS = 5000;
const LANGUAGES = [
  { name: 'C', ending: 'c', loop: 'while (n--)', endless: 'while (n)', short: 'while (--n > 0)' },
  { name: 'C++', ending: 'cpp', loop: 'while (n--)', endless: 'while (n)', short: 'while (--n > 0)' },
  { name: 'Python', ending: 'py', loop: 'for _ in range(n)', endless: 'while n', short: 'for _ in range(n - 1)' },
];

interface Waits {
  stepping: number;
  suspects: number;
}

function pressStep(): Promise<Waits> {
  const start = performance.now();
  document.querySelector<HTMLElement>('[data-testid=step-lines]')?.click();
  let stepping: number | undefined;
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      const waited = performance.now() - start;
      if (document.querySelector('[data-testid=variables][data-line]')) stepping ??= waited;
      if (!document.querySelector('[data-testid=suspects][data-done]')) return;
      watcher.disconnect();
      resolve({ stepping: stepping ?? waited, suspects: waited });
    });
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function waitsFor(page: Page, game: string, name: string, buffer: Buffer): Promise<Waits> {
  await page.evaluate((hash) => (location.hash = hash), `#/${game}/code`);
  await page.waitForTimeout(300);
  await page.getByTestId('file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await page.getByTestId('run').click();
  await page.getByTestId('step-lines').waitFor({ timeout: 120_000 });
  // Nobody reads a verdict faster than this.
  await page.waitForTimeout(1000);
  return page.evaluate(pressStep);
}

export async function suspectRows(newPage: NewPage): Promise<Row[]> {
  const paths = readFileSync(`${FOLDER}/labels.tsv`, 'utf8').match(/^\w+\/\S+/gm) ?? [];
  const rows: Row[] = [];
  for (const { name, ending, loop, endless, short } of LANGUAGES) {
    const [page, all] = [await openCode(newPage, 'duel'), [] as Waits[]];
    for (const path of paths.filter((one) => one.endsWith(`.${ending}`)))
      all.push(await waitsFor(page, path.split('/')[0] as string, basename(path), readFileSync(`${FOLDER}/${path}`)));
    const right = readFileSync(`bench/programs/duel.${ending}`, 'utf8');
    const withLoop = (head: string) => waitsFor(page, 'duel', `duel.${ending}`, Buffer.from(right.replace(loop, head)));
    const [ended, stuck] = [(await withLoop(short)).suspects, (await withLoop(endless)).suspects];
    await page.close();
    const waits = all.map(({ suspects }) => suspects);
    rows.push(
      {
        what: `From the press until suspects, ${all.length} wrong programs in ${name}`,
        ours: `median ${ms(median(waits))}, worst ${ms(Math.max(...waits))}`,
        baseline: `until stepping: median ${ms(median(all.map(({ stepping }) => stepping)))}`,
        target: '5 s',
        holds: Math.max(...waits) < TARGET_MS,
      },
      {
        what: `The same for a duel in ${name} that never ends, nor do most of its changes`,
        ours: `${ms(stuck)}: ${times(stuck / ended)}`,
        baseline: `one step short instead: ${ms(ended)}`,
        target: '5 s',
        holds: stuck < TARGET_MS,
      },
    );
  }
  return rows;
}
