// The page, the command, and g++, gcc and Python as they come must give each program one verdict.
//
// Each program of tests/verdicts/ and tests/cases/judged.jsonl should print 5 for the input "2 3".
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { promisify } from 'node:util';
import { download, rowOf } from './class.ts';
import { COMMAND, cases, expect, link, test } from './helpers.ts';

/** The folders of tests/verdicts/ that are not named after a verdict, and what each side makes of their programs. */
const KINDS = {
  // What native tools make of these is luck.
  'depends-on': { verdict: 'wrong', isNative: false, says: (name) => `depends on ${name},` },
  chance: { verdict: 'wrong', isNative: false, says: () => 'another in the next' },
  'gcc-only': { verdict: 'accepted', inPage: 'not-judged' },
};
const FROM_JUDGED = {
  'a prompt': { verdict: 'accepted', isNative: false },
  'a write through a null pointer': { verdict: 'crash' },
  'a sum that is never set': { ...KINDS['depends-on'], says: () => 'depends on sum,' },
};
const TESTS = { 'tests/task1.in': '2 3\n', 'tests/task1.out': '5\n' };

const fromFolders = readdirSync('tests/verdicts').flatMap((kind) =>
  readdirSync(`tests/verdicts/${kind}`).map((file) => ({
    name: `${kind}/${file}`,
    ending: extname(file),
    source: readFileSync(`tests/verdicts/${kind}/${file}`, 'utf8'),
    ...(KINDS[kind] ?? { verdict: kind }),
    stem: file.split('.')[0],
  })),
);
const fromCases = cases('judged').map(({ name, language, source, expect: verdict }) => ({
  name,
  ending: `.${language}`,
  source,
  ...(FROM_JUDGED[name] ?? { verdict }),
}));

function writeAll(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, text);
  }
}

const run = (command, args, cwd) => promisify(execFile)(command, args, { cwd, maxBuffer: 1 << 26 }).catch((end) => end);

/** As a judge would, with nothing of ours. Python measures the run, as no shell can do portably. */
async function nativeVerdict(folder, { ending, source }) {
  const measure = `
import os, resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_STACK, (64 << 20, 64 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (3, 3))
child = subprocess.Popen(sys.argv[1:], stdin=open("task.in"), stdout=open("printed", "w"), stderr=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
answer = open("task.out" if os.path.exists("task.out") else "printed").read().strip()
print("time-limit" if used.ru_utime + used.ru_stime > 2 else "memory-limit" if used.ru_maxrss > 256 << 10
      else "crash" if status else "accepted" if answer == "5" else "wrong", end="")`;
  writeAll(folder, { [`main${ending}`]: source, 'task.in': '2 3\n' });
  const compiler = { '.c': 'gcc', '.cpp': 'g++' }[ending];
  if (compiler && (await run(compiler, ['-O2', `main${ending}`, '-lm'], folder)).code) return 'build-failed';
  return (await run('python3', ['-c', measure, ...(compiler ? ['./a.out'] : ['python3', 'main.py'])], folder)).stdout;
}

/** Marks a class on both sides, and gives each student's two rows. */
async function markBoth({ page, app }, folder, game, files) {
  writeAll(`${folder}/all`, files);
  const { stdout } = await run(COMMAND, ['judge', game, '--each', 'all', '--json', '--lang', 'en'], folder);
  await app.open(link('homework', { mode: 'class', game }));
  await app.upload(['all.zip', download(files)]);
  const rows = new Map();
  for (const { student, verdict, score, message } of JSON.parse(stdout)) {
    const row = rowOf(page, student).and(page.locator('[data-verdict]'));
    await row.waitFor({ timeout: 0 });
    const shown = await row.locator('.score-box input').getAttribute('placeholder');
    const inPage = { verdict: await row.getAttribute('data-verdict'), score: shown, message: await row.textContent() };
    rows.set(student, { command: { verdict, score: String(score ?? '–'), message }, page: inPage });
  }
  return rows;
}

for (const [endings, tag] of [[['.cpp']], [['.c', '.py'], '@chrome-109']]) {
  test(
    `every ${endings.join(' and ')} program gets the verdict of native tools`,
    { tag },
    async ({ page, app }, info) => {
      test.slow();
      const programs = [...fromFolders, ...fromCases].filter(({ ending }) => endings.includes(ending));
      const student = (index) => String(20260100 + index);
      const files = Object.fromEntries(programs.map(({ ending, source }, index) => [student(index) + ending, source]));
      const rows = await markBoth({ page, app }, info.outputPath(), 'custom', { ...files, ...TESTS });
      for (const [index, program] of programs.entries()) {
        const { name, stem, verdict, inPage = verdict, isNative = true, says = () => '' } = program;
        const row = (verdict) => ({
          verdict,
          score: { accepted: '100', 'not-judged': '–' }[verdict] ?? '0',
          message: expect.stringContaining(says(stem)),
        });
        expect.soft(rows.get(student(index)), name).toEqual({ command: row(verdict), page: row(inPage) });
        if (isNative) expect.soft(await nativeVerdict(info.outputPath(student(index)), program), name).toBe(verdict);
      }
    },
  );
}

for (const game of ['duel', 'iq', 'zombies']) {
  test(`every labelled program for ${game} gets one score`, { tag: '@extra' }, async ({ page, app }, info) => {
    test.slow();
    const paths = readdirSync('tests/programs', { recursive: true }).filter((path) =>
      dirname(path).endsWith(`/${game}`),
    );
    const text = (path) => new TextDecoder().decode(readFileSync(`tests/programs/${path}`));
    const files = Object.fromEntries(paths.map((path, index) => [20260100 + index + extname(path), text(path)]));
    const rows = await markBoth({ page, app }, info.outputPath(), game, files);
    expect(rows.size).toBe(paths.length);
    for (const [index, { command, page: inPage }] of [...rows.values()].entries())
      expect.soft([inPage.verdict, inPage.score], paths[index]).toEqual([command.verdict, command.score]);
  });
}
