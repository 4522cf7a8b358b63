// A full term at the teacher's desk, beside one class's one week; and the search for copies in a large year group.
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { median, ms, type Row, times } from './measure.ts';
import type { NewPage } from './page.ts';

const PAGE = pathToFileURL('dist/index.html').href;
const [CLASSES, STUDENTS, ASSIGNMENTS, COMPARED] = [12, 50, 20, 500];
const PROGRAMS = 'tests/programs/blind/duel';

interface Listed {
  kind: string;
  id: string;
  file: string;
}

function upload(page: Page, name: string, files: Record<string, Uint8Array>): Promise<void> {
  return page
    .getByTestId('file')
    .setInputFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(zipSync(files)) });
}

/** Each student has a program, and with `answer` that too, which is then what is marked. */
function handIns(count: number, answer?: string): Record<string, Uint8Array> {
  const names = readdirSync(PROGRAMS);
  const files = Array.from({ length: count }, (_, i) => {
    const name = names[i % names.length] as string;
    const program = [`${2026010000 + i}/main${extname(name)}`, readFileSync(`${PROGRAMS}/${name}`)];
    return answer ? [program, [`${2026010000 + i}/out.txt`, strToU8(answer)]] : [program];
  });
  return Object.fromEntries(files.flat());
}

/** Marks one class in the page, and gives the entries of its backup. */
async function oneWeek(page: Page): Promise<Record<string, Uint8Array>> {
  const list = Array.from(
    { length: STUDENTS },
    (_, i) => `${2026010000 + i},Student ${String.fromCharCode(65 + (i % 26), 97 + (i >> 2))}`,
  );
  await page.goto(`${PAGE}#/homework?mode=class`);
  await upload(page, 'all.zip', {
    ...handIns(STUDENTS, 'X 11 10 Z 4 -5'),
    'list.csv': strToU8(`学号,姓名\n${list.join('\n')}`),
  });
  await page
    .locator('[data-verdict]')
    .nth(STUDENTS - 1)
    .waitFor();
  await page.getByRole('link', { name: 'Teach' }).click();
  const [saved] = await Promise.all([page.waitForEvent('download'), page.getByText('Back up everything').click()]);
  return unzipSync(readFileSync(await saved.path()));
}

/** That week for every class and every assignment. Each is an assignment of its own, which is the most that the desk must read. */
function fullTerm(week: Record<string, Uint8Array>): Record<string, Uint8Array> {
  const manifest: { documents: Listed[] } = JSON.parse(strFromU8(week['leitai-backup.json'] as Uint8Array));
  const idOf = (kind: string) => manifest.documents.find((listed) => listed.kind === kind)?.id as string;
  const [files, documents]: [Record<string, Uint8Array>, Listed[]] = [{}, []];
  for (let group = 0; group < CLASSES; group++) {
    for (let number = 0; number < ASSIGNMENTS; number++) {
      const renamed = (text: string) =>
        text.replaceAll(idOf('class'), `class${group}`).replaceAll(idOf('assignment'), `week${group}x${number}`);
      for (const listed of manifest.documents.filter(({ kind }) => kind !== 'class' || !number)) {
        const file = `${documents.length}.json`;
        documents.push({ ...listed, id: renamed(listed.id), file });
        files[file] = strToU8(renamed(strFromU8(week[listed.file] as Uint8Array)));
      }
    }
  }
  return { 'leitai-backup.json': strToU8(JSON.stringify({ ...manifest, documents })), ...files };
}

/** From the start of a reload until the element is in the page. */
async function openingMs(page: Page, hash: string, selector: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(PAGE + hash);
  return (
    await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector)
  ).jsonValue() as Promise<number>;
}

async function gradebookMs(page: Page): Promise<number> {
  await openingMs(page, '#/teach', '.kept-list a');
  return page.evaluate(async (cells) => {
    const start = performance.now();
    document.querySelector<HTMLElement>('.kept-list a')?.click();
    const scores = () =>
      [...document.querySelectorAll('.gradebook tbody td')].filter((cell) => cell.textContent?.trim() === '100');
    do await new Promise(requestAnimationFrame);
    while (scores().length < cells);
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
  }, STUDENTS * ASSIGNMENTS);
}

async function copiesMs(page: Page): Promise<number> {
  await page.goto(`${PAGE}#/homework?mode=class`);
  const start = performance.now();
  await upload(page, 'all.zip', handIns(COMPARED, 'X 11 10 Z 4 -5'));
  await page.getByText('Pairs of programs that are alike').waitFor();
  return performance.now() - start;
}

export async function termRows(newPage: NewPage): Promise<Row[]> {
  const [small, large, third] = [await newPage(), await newPage(), await newPage()];
  const backup = fullTerm(await oneWeek(small));
  await large.goto(`${PAGE}#/teach`);
  await upload(large, 'term.leitai', backup);
  await large.getByText('The backup was restored').waitFor({ timeout: 0 });
  await large.waitForTimeout(10_000);
  const [one, twelve, gradebooks]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < 9; round++) {
    one.push(await openingMs(small, '#/teach', '[data-testid=assignment]'));
    twelve.push(await openingMs(large, '#/teach', '[data-testid=assignment]'));
    gradebooks.push(await gradebookMs(large));
  }
  const copies = await copiesMs(third);
  for (const page of [small, large, third]) await page.close();
  const ratio = median(twelve) / median(one);
  return [
    {
      what: `Opening the desk with ${CLASSES} classes of ${STUDENTS}, and ${ASSIGNMENTS} assignments each`,
      ours: `${ms(median(twelve))}: ${times(ratio)}`,
      baseline: `one class, one assignment: ${ms(median(one))}`,
      target: '1.25×',
      holds: ratio <= 1.25,
    },
    {
      what: 'Drawing one of those gradebooks',
      ours: ms(median(gradebooks)),
      baseline: '',
      target: '1 s',
      holds: median(gradebooks) < 1000,
    },
    {
      what: `From dropping ${COMPARED} programs until their copies are listed`,
      ours: ms(copies),
      baseline: '',
      target: '10 s',
      holds: copies < 10_000,
    },
  ];
}
