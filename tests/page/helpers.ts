import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };
export const PAGE = pathToFileURL('dist/index.html').href;
export const COMMAND = resolve('target/debug/leitai');
export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'];
/** A view in which nothing moves, and so nothing takes CPU from a test. */
export const STILL_VIEW = '#/lessons';
export const SAMPLE = '40\nX 7 50 40 100\nZ 10 50 40 100\n';

export const cases = (name) =>
  readFileSync(`tests/cases/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
export const link = (route, params) => `#/${route}?${new URLSearchParams(params)}`;

export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** `app` drives the built page. Any error or missing message fails the test, unless it takes them from `app.errors`. */
export const test = base.extend({
  /** Set by `shareOnePage`. */
  isPageShared: [false, { option: true }],
  app: async ({ page, isPageShared }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const id = (name) => page.getByTestId(name);
    const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
    /** Follows a link without loading the page again. */
    const go = (hash) =>
      page.evaluate(
        (to) =>
          new Promise((done) => {
            if (location.hash === to) return done();
            addEventListener('hashchange', () => setTimeout(done), { once: true });
            location.hash = to;
          }),
        hash,
      );
    await use({
      errors,
      go,
      id,
      button,
      alert: page.getByRole('alert'),
      sentence: page.locator('.sentence'),
      tab: (name) => page.getByRole('tab', { name }).click(),
      nav: (name) => page.getByRole('link', { name }).first().click(),
      at: (text) => expect(id('position')).toHaveText(text),
      params: () => Object.fromEntries(new URLSearchParams(page.url().split('?')[1])),
      async open(hash = '#/duel') {
        if (isPageShared && page.url().startsWith(PAGE)) return go(STILL_VIEW).then(() => go(hash));
        await page.goto('about:blank');
        await page.goto(PAGE + hash);
        await page.locator('main').waitFor();
      },
      /** Leaves the browser as if it had never seen the page. */
      async forget() {
        await page.goto(pathToFileURL('dist/lab/LICENCES.txt').href);
        await page.evaluate(async () => {
          for (const area of [localStorage, sessionStorage]) area.clear();
          for (const { name } of await indexedDB.databases())
            await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
        });
      },
      /** From now on the page's timers and animations move only with `page.clock`. */
      async pauseClock() {
        await page.clock.install();
        await page.clock.pauseAt(Date.now() + 3_600_000);
      },
      async press(...keys) {
        for (const key of keys) await page.keyboard.press(key);
      },
      /** Any breach of WCAG 2.2 AA on screen fails the test, under the name `view`. */
      async expectAccessible(view) {
        if (!(await page.evaluate(() => 'axe' in window)))
          await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
        const { violations } = await page.evaluate(() =>
          axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], resultTypes: ['violations'] }),
        );
        const found = violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`,
        );
        expect.soft(found, view).toEqual([]);
      },
      upload: (...files) =>
        id('file').setInputFiles(
          files.map(([name, content]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })),
        ),
      /** Presses Code's Run, or another button, and waits for the verdict. The first run loads a compiler. */
      async run(press = id('run')) {
        await press.click();
        await page.locator('[data-testid=verdict][data-verdict]').waitFor({ state: 'attached' });
      },
      /** Stepping moves to the first suspect once that is known, so this waits for it. */
      async openStepping() {
        await id('step-lines').click();
        await page.locator('[data-testid=suspects][data-done]').waitFor({ state: 'attached' });
        await page.locator('[data-testid=variables][data-line]').waitFor();
      },
      async download(name) {
        const [download] = await Promise.all([page.waitForEvent('download'), button(name).last().click()]);
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
      },
    });
    expect(errors).toEqual([]);
  },
});

/**
 * Loading a compiler takes longer than most tests do. So the tests of the file or group that calls this run in order on
 * one page, where `app.open` only follows its link. They must leave the page's clock, size and settings alone.
 */
export function shareOnePage() {
  let shared: Page;
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async ({ browser }) => {
    shared = await browser.newPage();
  });
  test.afterAll(() => shared.close());
  test.use({ isPageShared: true, page: ({ browser: _ }, use) => use(shared) });
}
