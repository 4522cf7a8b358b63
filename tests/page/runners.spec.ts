// What the compilers in the page accept, what they say of a crash, and what they keep a program from doing.
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { test as base, expect, STILL_VIEW, shareOnePage } from './helpers.ts';
import { loadRunner, requestOf } from './tracing.ts';

const C = '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n';
const CPP = '#include <bits/stdc++.h>\nusing namespace std;\n\n';

/** Builds a program with the pack `runner`, and gives its runs on the input "3 4", or else what came of the build. */
async function runsOf(page, language, text, conditions = [{}]) {
  await loadRunner(page);
  return page.evaluate(
    async ([source, requests]) => {
      const control = new AbortController();
      const built = await runner.build(source, () => {}, control.signal);
      if (!built.program) return [built];
      const runs = [];
      for (const request of requests) runs.push(await built.program.run(request));
      control.abort();
      return runs;
    },
    [{ game: 'duel', language, text }, conditions.map((own) => ({ ...requestOf('3 4\n'), ...own }))],
  );
}

const test = base.extend({
  run: async ({ page, app }, use) => {
    await app.open(STILL_VIEW);
    await use(async (language, text) => (await runsOf(page, language, text))[0]);
  },
});

/** Serves dist/ as a static host does, and notes every other request, and every attempt at a WebSocket. */
async function serve() {
  const otherRequests = [];
  const server = createServer(({ url }, response) => {
    if (!/^\/(index\.html|lab\/[\w-]+\.js|favicon\.ico)$/.test(url)) otherRequests.push(url);
    try {
      response.end(readFileSync(`dist${url}`));
    } catch {
      response.end();
    }
  });
  server.on('upgrade', ({ url }, socket) => otherRequests.push(url) && socket.destroy());
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  return {
    otherRequests,
    host: `127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

test.describe(() => {
  shareOnePage();

  test('programs read and write as beginners have them do', async ({ run }) => {
    const sum = 'int a, b; scanf_s("%d %d", &a, &b); printf("%d", a + b);';
    for (const [language, text, expected] of [
      ['c', `#include <conio.h>\n#include <windows.h>\n${C}void main() { ${sum} system("pause"); getch(); }`, '7'],
      ['c', `${C}int main() { int big[3000000]; memset(big, 1, sizeof big); ${sum} return !big[2999999]; }`, '7'],
      ['c', `${C}int f(int n) { return n ? 1 + f(n - 1) : 0; } int main() { printf("%d", f(3000)); }`, '3000'],
      ['cpp', `${CPP}void show() { cout << __gcd(4, 6); } int main() { show(); }`, '2'],
      [
        'cpp',
        '#include <iostream>\nusing namespace std;\nint y1, count, size;\nint main() { cout << (count = size = ++y1); }',
        '1',
      ],
      ['python', 'import os\nprint(sum(map(int, open(0).read().split())), end="")\nos.system("pause")', '7'],
    ])
      expect(await run(language, text), text).toMatchObject({ end: 'exited', printed: expected, files: [] });

    for (const [language, text] of [
      ['c', `${C}int main() { freopen("D:\\\\a\\\\in.txt", "r", stdin); freopen("1.txt", "w", stdout); ${sum} }`],
      ['cpp', `${CPP}int main() { int a, b; ifstream("in.txt") >> a >> b; ofstream("1.txt") << a + b; }`],
      ['python', 'left_open = open("1.txt", "w")\nleft_open.write(str(sum(map(int, open("in.txt").read().split()))))'],
    ])
      expect(await run(language, text), text).toMatchObject({ printed: '', files: [{ name: '1.txt', text: '7' }] });
  });

  test('a crash says what and on which line', async ({ run }) => {
    for (const [language, text, end, fault] of [
      [
        'c',
        `${C}int main() { int a[3], i = 5;\na[i] = 1; }`,
        'exited',
        { code: 'index', text: '5', toolOutput: expect.stringContaining('int[3]') },
      ],
      ['c', `${C}int main() { int a[3], i = 2e8;\na[i] = 1; }`, 'crash', { code: 'index' }],
      ['c', `${C}int main() { int zero = 0;\nreturn 5 % zero; }`, 'crash', { code: 'divide-by-zero' }],
      ['c', `${C}int main() { int *p = 0;\n*p = 1; }`, 'crash', { code: 'null-pointer' }],
      ['c', `${C}int main() { int n = 0;\nscanf("%d", n); }`, 'crash', { code: 'null-pointer' }],
      ['c', `${C}\nint f(int n) { return f(n + 1) + 1; }\nint main() { f(0); }`, 'crash', { code: 'stack' }],
      ['c', `${C}int main() {\nreturn 3; }`, 'crash', { code: 'exit-status', text: '3' }],
      ['cpp', `${CPP}int main() { vector<int> v(2);\ncout << v[2]; }`, 'exited', { code: 'index' }],
      ['cpp', `${CPP}int main() { string s = "ab";\ncout << s.substr(5); }`, 'crash', { code: 'index' }],
      ['python', '\n\n\ndef f():\n    return [1][3]\nf()', 'crash', { code: 'index' }],
      ['python', '\n\n\n\nint(input())', 'crash', { toolOutput: expect.stringContaining('ValueError') }],
    ])
      expect(await run(language, text), text).toMatchObject({ end, fault: { ...fault, line: 5 } });
  });

  test('what cannot be built is named, and the compiler goes on', async ({ run }) => {
    for (const [language, text, error] of [
      ['cpp', '#include <ext/rope>', { code: 'gcc-only', line: 1 }],
      ['c', '#include <dirent.h>\nint main() { opendir("."); }', { code: 'gcc-only', text: 'opendir' }],
      ['c', 'int main() { walk(); }', { code: 'undefined', text: 'walk' }],
      ['c', `${C}int main() {\nputs("好，")； }`, { code: 'full-width', line: 5 }],
      ['cpp', `${CPP}int mian() {}`, { code: 'no-main' }],
      ['c', '', { code: 'no-main' }],
      ['cpp', `${CPP}int main() { int n;\ncin << n; }`, { code: 'stream-arrows', line: 5 }],
      ['cpp', `${CPP}int main() { char c = 0;\nreturn c == "X"; }`, { code: 'char-or-string', line: 5 }],
      ['python', 'if 1\n    pass', { code: 'colon', line: 1 }],
    ])
      expect((await run(language, text)).build.errors[0], text).toMatchObject(error);
    expect(await run('c', `${C}int main() { puts("well"); }`)).toMatchObject({ printed: 'well\n' });
  });

  test('a flood of output or of memory is stopped, time after time', async ({ page, app }) => {
    await app.open(STILL_VIEW);
    const wide = `"${'x'.repeat(99)}"`;
    for (const [language, text, end] of [
      ['c', `${C}int main() { for (;;) puts(${wide}); }`, 'output-limit'],
      ['c', `${C}int main() { FILE *f = fopen("a", "w"); fseek(f, 2e9, SEEK_SET); fputc(1, f); }`, 'output-limit'],
      ['c', `${C}int main() { for (;;) memset(malloc(1 << 20), 1, 1 << 20); }`, 'memory-limit'],
      ['python', `while True:\n    try: print(${wide})\n    except: pass`, 'output-limit'],
      ['python', `f = open("a", "w")\nwhile True: f.write(${wide})`, 'output-limit'],
      ['python', 'a = []\nwhile True: a.append(bytes(1 << 22))', 'memory-limit'],
    ])
      for (const run of await runsOf(page, language, text, [{}, {}])) {
        expect(run.end, text).toBe(end);
        expect(run.printed.length).toBeLessThanOrEqual(1 << 20);
      }
  });

  test('nothing is left of an earlier run, or of an earlier program', async ({ page, app, run }) => {
    const counts = [
      ['c', `${C}int n; int main() { printf("%d %d\\n", ++n, !!fopen("mark", "r")); fopen("mark", "w"); }`],
      ['python', 'import os\nn = globals().get("n", 0) + 1\nprint(n, int(os.path.exists("mark")))\nopen("mark", "w")'],
    ];
    for (const [language, text] of counts)
      expect((await runsOf(page, language, text, [{}, {}])).map(({ printed }) => printed)).toEqual(['1 0\n', '1 0\n']);

    const look = 'print(hasattr(math, "mark"), hasattr(js, "mark"), os.path.exists("/tmp/mark"))';
    const imports = 'import js, math, os\n';
    const marks = 'math.mark = js.mark = 1\nos.mkdir("/tmp/mark")\n';
    expect((await run('python', imports + marks + look)).printed).toBe('True True True\n');
    expect((await run('python', imports + look)).printed).toBe('False False False\n');
    expect(app.errors).toEqual([]);
  });

  test('a program finds only its input in its folder', async ({ run }) => {
    expect((await run('python', 'import os\nprint(os.listdir())')).printed).toBe("['in.txt']\n");
  });
});

test('an endless loop is stopped, time after time', { tag: '@chrome-109' }, async ({ page, app }) => {
  await app.open(STILL_VIEW);
  for (const [language, text] of [
    ['c', `${C}int main() { puts("so far"); for (;;); }`],
    ['python', 'print("so far")\nwhile True: pass'],
  ])
    for (const run of await runsOf(page, language, text, [{}, {}]))
      expect(run, text).toMatchObject({ end: 'time-limit', printed: 'so far\n' });
});

test('from a static host, a program reaches neither the network nor the storage', async ({ page }) => {
  const { otherRequests, host, close } = await serve();
  try {
    await page.goto(`http://${host}/index.html`);
    await page.evaluate(() => localStorage.setItem('secret', 'kept'));
    const attempts = [
      `import js; js.fetch("http://${host}/js")`,
      'import js; print(js.localStorage.getItem("secret"))',
      'from js import indexedDB',
      `import pyodide_js; pyodide_js.runPython.constructor("fetch('http://${host}/function')")()`,
      `from pyodide.code import run_js; run_js("fetch('http://${host}/eval')")`,
      `from pyodide.http import open_url; open_url("http://${host}/open-url")`,
      `import urllib.request; urllib.request.urlopen("http://${host}/urllib", timeout=0.2)`,
      `import pyodide_js; pyodide_js.loadPackage("http://${host}/a-1-py3-none-any.whl"); raise SystemExit(1)`,
    ];
    for (const text of attempts) {
      const [run] = await runsOf(page, 'python', text, [{}, {}]);
      expect(run.end, text).not.toBe('exited');
      expect(run.printed).not.toContain('kept');
    }
    const declared = '__attribute__((import_module("env"))) void fetch(void);\nint main() { fetch(); }';
    const [run] = await runsOf(page, 'c', declared);
    expect(run.build?.errors[0].code ?? run.end).toMatch(/undefined|crash/);

    // The wall behind all that: a worker in the same frame, with all of JavaScript at its call.
    const script = `onmessage = async ({ ports: [port] }) => {
      const tries = [
        () => fetch('http://${host}/fetch', { mode: 'no-cors' }),
        () => importScripts('http://${host}/script'),
        () => import('http://${host}/module'),
        () => new Promise((open, fail) => Object.assign(new WebSocket('ws://${host}/socket'), { onopen: open, onerror: fail })),
        () => indexedDB.open('keyval-store'),
        () => caches.keys(),
        () => 'a worker that runs',
      ];
      port.postMessage((await Promise.allSettled(tries.map(async (attempt) => attempt()))).map(({ status }) => status));
    }`;
    const results = await page.evaluate((script) => {
      const [control, channel] = [new MessageChannel(), new MessageChannel()];
      document.querySelector('iframe').contentWindow.postMessage(script, '*', [control.port2, channel.port2]);
      return new Promise((heard) => Object.assign(channel.port1, { onmessage: ({ data }) => heard(data) }));
    }, script);
    expect(results).toEqual([...Array(6).fill('rejected'), 'fulfilled']);
    expect(otherRequests).toEqual([]);
    await page.evaluate(() => fetch('/from-the-page'));
    expect(otherRequests).toEqual(['/from-the-page']);
  } finally {
    close();
  }
});

test('a part that is missing or cut short is named, and found once it is back', async ({ page }, info) => {
  const folder = info.outputPath('copy');
  cpSync('dist', folder, { recursive: true, filter: (path) => !/llvm|every|\.zip/.test(path) });
  const part = `lab/${readdirSync('dist/lab').find((name) => name.startsWith('python-snapshot'))}`;
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  for (const damage of [() => truncateSync(`${folder}/${part}`, 1000), () => rmSync(`${folder}/${part}`)]) {
    damage();
    expect(await runsOf(page, 'python', 'print(1)')).toEqual([{ unavailable: 'missing', detail: part }]);
  }
  cpSync(`dist/${part}`, `${folder}/${part}`);
  expect(await runsOf(page, 'python', 'print(1)')).toMatchObject([{ printed: '1\n' }]);
});

test('the optimised build has the headers that a program left out, and a hurried run has less work', async ({
  page,
  app,
}) => {
  await app.open(STILL_VIEW);
  const text =
    '#include <cstdio>\nint main() { std::valarray<int> v(1); for (volatile int i = 0; i < 400000000; i++); printf("%d", v[0]); }';
  // Once it has been seen to be slow and yet end, it is no longer hurried.
  const conditions = [true, false, true].map((isHurried) => ({ isOptimised: true, isHurried }));
  const runs = await runsOf(page, 'cpp', text, conditions);
  expect(runs.map(({ end }) => end)).toEqual(['time-limit', 'exited', 'exited']);
});
