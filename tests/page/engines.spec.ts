// A short pass over the three games, Code and the arena, from file://, in WebKit and Firefox 115, over WebDriver.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, link, PAGE, test } from './helpers.ts';

const { LEITAI_WEBKIT: webkit, LEITAI_FIREFOX: firefox } = process.env;

const ENGINES = {
  WebKit: webkit && {
    command: (port) => ['xvfb-run', '-a', webkit, `--port=${port}`],
    capabilities: { 'webkitgtk:browserOptions': { args: ['--automation'] } },
  },
  'Firefox 115': firefox && {
    command: (port) => [`${firefox}/geckodriver`, `--port=${port}`],
    capabilities: { 'moz:firefoxOptions': { binary: `${firefox}/FirefoxApp/firefox`, args: ['-headless'] } },
  },
};

async function freePort() {
  const server = createServer();
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Whether any thread of a process's descendants is running, or is waiting for a core. */
function hasBusyThread(root) {
  // A process or a thread may end at any moment.
  const orNone = (read) => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  const threads = readdirSync('/proc').flatMap((id) =>
    orNone(() => readdirSync(`/proc/${id}/task`)).flatMap((thread) =>
      orNone(() => {
        const [state, parent] = readFileSync(`/proc/${id}/task/${thread}/stat`, 'utf8').split(') ').at(-1).split(' ');
        return { id, parent, isBusy: state === 'R' };
      }),
    ),
  );
  const family = new Set([String(root)]);
  for (const member of family) for (const { id, parent } of threads) if (parent === member) family.add(id);
  return threads.some(({ id, isBusy }) => isBusy && family.has(id));
}

/** Starts the browser, and gives `use` the means to drive it. */
async function drive(name, use) {
  const engine = ENGINES[name];
  test.skip(!engine, 'npm run test:extras installs this browser where it can');
  test.slow();
  const port = await freePort();
  const [program, ...args] = engine.command(port);
  const driver = spawn(program, args, { detached: true, stdio: 'ignore' });
  const call = async (path, body, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call('/status')).toPass();
    const { sessionId, capabilities } = await call('/session', {
      capabilities: { alwaysMatch: engine.capabilities },
    });
    console.log(`${name}: version ${capabilities.browserVersion}`);
    const session = (path, body) => call(`/session/${sessionId}${path}`, body);
    const run = (script, ...args) => session('/execute/sync', { script, args });
    const shows = (selector, text) =>
      expect
        .poll(() => run('return document.querySelector(arguments[0])?.textContent ?? ""', selector))
        .toContain(text);
    const press = (value) =>
      session('/actions', {
        actions: [
          {
            type: 'key',
            id: 'keys',
            actions: [
              { type: 'keyDown', value },
              { type: 'keyUp', value },
            ],
          },
        ],
      });
    // An endless loop is always runnable, however small its share of the CPU.
    const isBusy = () => [1, 2, 3].some(() => hasBusyThread(driver.pid));
    const goesIdle = (message) => expect.poll(isBusy, { message, timeout: 120_000 }).toBe(false);
    await use({ session, run, shows, press, goesIdle });
    await call(`/session/${sessionId}`, undefined, 'DELETE');
  } finally {
    process.kill(-driver.pid, 'SIGTERM');
  }
}

// One browser at a time: each needs both cores to start Clang.
test.describe.configure({ mode: 'default' });

for (const name of Object.keys(ENGINES)) {
  test(`the three games play in ${name}`, { tag: '@extra' }, () =>
    drive(name, async ({ session, run, shows, press }) => {
      const [END, ready] = [
        '\uE010',
        (selector) =>
          expect
            .poll(() => run('return document.querySelector(arguments[0])?.getAttribute("aria-disabled")', selector))
            .toBe('false'),
      ];

      await session('/url', { url: `${PAGE}#/duel?lang=en` });
      await shows('[data-testid=answer]', 'Z 4 -5');
      await press(END);
      await shows('[data-testid=position]', '40 / 40');

      await session('/url', { url: `${PAGE}#/iq?in=` });
      for (const key of '1212') {
        await ready(`[aria-keyshortcuts="${key}"]`);
        await press(key);
      }
      await shows('[data-testid=answer]', 'HONG');

      await session('/url', { url: `${PAGE}#/zombies` });
      for (const number of [1, 2]) {
        await ready(`[data-testid=pick-${number}]`);
        await press(String(number));
      }
      await shows('.sentence', 'reaches K');
      await session('/url', { url: `${PAGE}#/zombies?n=1000` });
      await expect
        .poll(() =>
          run(
            'const c = document.querySelector("canvas"); return c?.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data[3]',
          ),
        )
        .toBe(255);
    }),
  );

  test(`C, C++ and Python are judged in ${name}, and no endless loop runs on`, { tag: '@extra' }, () =>
    drive(name, async ({ session, run, shows, goesIdle }) => {
      const program = (name) => readFileSync(`tests/programs/${name}`, 'utf8');
      const verdict = () => run('return document.querySelector("[data-verdict], .unavailable")?.textContent');
      for (const [game, language, source, words] of [
        ['duel', 'c', program('blind/duel/16020143.c'), 'goes from 18 to 20'],
        ['iq', 'cpp', program('iq.cpp'), 'passes every test'],
        ['zombies', 'python', program('zombies.py'), 'passes every test'],
        ['duel', 'c', 'int main() { int zero = 0; return 1 / zero; }', 'divides by zero'],
        ['duel', 'c', 'int f(int n) { return f(n + 1) + 1; } int main() { f(0); }', 'calls go very deep'],
        ['duel', 'c', 'int main() { for (;;); }', 'Out of time'],
        [
          'duel',
          'c',
          'volatile int one = 1; int f(int n) { return n ? f(n - 1) ^ f(n - 1) : one; } int main() { return f(99); }',
          'Out of time',
        ],
        ['duel', 'python', 'while True:\n  try:\n    while True: pass\n  except: pass', 'Out of time'],
        ['duel', 'python', 'def f(): f()\nf()', 'out of stack'],
      ]) {
        await session('/url', { url: PAGE + link(`${game}/code`, { language, source, lang: 'en' }) });
        await shows('.cm-content', source.split(/\r?\n/)[0]);
        await run('document.querySelector("[data-testid=run]").click()');
        await expect.poll(verdict, { timeout: 300_000 }).toBeTruthy();
        expect(await verdict(), source).toContain(words);
        if (words === 'Out of time') await goesIdle(source);
      }
    }),
  );

  test(`bots in C and Python fight in ${name}, through a time-out`, { tag: '@extra' }, () =>
    drive(name, async ({ session, run, shows }) => {
      const tallies = () =>
        run('return [...document.querySelectorAll("[data-tally]")].map((rung) => rung.dataset.tally)');
      for (const [language, source] of [
        [
          'c',
          'int games; int choose(int turn, int a, int b, int c) { games += turn == 1; while (games == 2); return turn < 3 ? 1 : 2; }',
        ],
        [
          'python',
          'games = 0\ndef choose(turn, *_):\n  global games\n  games += turn == 1\n  while games == 2: pass\n  return "IQ" if turn < 3 else "ATTACK1"',
        ],
      ]) {
        await session('/url', { url: PAGE + link('arena/code', { language, source, lang: 'en' }) });
        await shows('.cm-content', source.split('\n')[0]);
        await run('document.querySelector("[data-testid=run]").click()');
        await expect.poll(async () => (await tallies())[0], { timeout: 300_000 }).toBe('29 0 1');
        await shows('[data-testid=advice]', 'ran out of time');
      }
    }),
  );
}
