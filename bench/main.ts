// npm run bench -- [page] [code] [stepping] [suspects] [class] [arena] [term] [work] [core] [command]: prints the table in docs/figures.md.
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions, needChromium } from '../scripts/browsers.ts';
import { arenaRows } from './arena.ts';
import { classRows } from './class.ts';
import { codeRows } from './code.ts';
import { commandRows } from './command.ts';
import { coreRows } from './core.ts';
import type { Row } from './measure.ts';
import { pageRows } from './page.ts';
import { steppingRows } from './stepping.ts';
import { suspectRows } from './suspects.ts';
import { termRows } from './term.ts';
import { workRows } from './work.ts';

const wanted = (part: string) => process.argv.length < 3 || process.argv.includes(part);

needChromium();
const browser = await chromium.launch(chromiumOptions());
async function newPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
  // tsx wraps named functions in a helper that the browser lacks.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}

const rows: Row[] = wanted('page') ? await pageRows(newPage) : [];
if (wanted('code')) rows.push(...(await codeRows(newPage, browser)));
if (wanted('stepping')) rows.push(...(await steppingRows(newPage, browser)));
if (wanted('suspects')) rows.push(...(await suspectRows(newPage)));
if (wanted('class')) rows.push(...(await classRows(newPage)));
if (wanted('arena')) rows.push(...(await arenaRows(newPage, browser)));
if (wanted('term')) rows.push(...(await termRows(newPage)));
if (wanted('work')) rows.push(...(await workRows(newPage)));
if (wanted('core')) {
  const page = await newPage();
  await page.goto(pathToFileURL('index.html').href);
  rows.push(...(await coreRows(page)));
}
await browser.close();
if (wanted('command')) rows.push(...commandRows());

console.log(`\n${cpus().length} cores of ${cpus()[0]?.model}, Chromium ${browser.version()}\n`);
console.log('| What | Leitai | Baseline | Target | Holds |\n| --- | --- | --- | --- | --- |');
for (const { what, ours, baseline, target, holds } of rows)
  console.log(`| ${what} | ${ours} | ${baseline} | ${target} | ${holds ? 'yes' : '**no**'} |`);
