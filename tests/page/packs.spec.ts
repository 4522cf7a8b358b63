// The teacher's own tests in the page. tests/command/packs.rs has the same packs.
import { spawn } from 'node:child_process';
import { download, expectVerdicts, newAssignment, rowOf } from './class.ts';
import { cases, expect, shareOnePage, test } from './helpers.ts';

const SUM = 'print(sum(map(int, input().split())))';

shareOnePage();

async function drop({ app }, files) {
  await app.open(newAssignment({ game: 'custom' }));
  await expect(app.id('student-row')).toHaveCount(0);
  await app.upload(['all.zip', download(files)]);
}

const scoreOf = (page, student) => rowOf(page, student).locator('.score-box input');

test('each pack gives its judge’s scores, or is refused', async ({ page, app }) => {
  test.slow();
  for (const { name, zip, flags = '', refused, expect: scores } of [...cases('packs'), ...cases('judges-packs')]) {
    await drop({ app }, zip);
    const [flag, value] = flags.split(' ');
    const problems = page.locator('.contest a');
    if (flag === '--problem') await problems.getByText(value).click();
    if (flag === '--files') {
      await app.id('student-row').first().waitFor();
      await app.tab('Hand out');
      await page.getByLabel('Require files').fill(value);
      await app.tab('Mark');
    }
    if (refused?.startsWith('several')) await expect(problems).toHaveText(['all max', 'all sum']);
    else if (refused) await expect(app.alert, name).toContainText(refused);
    for (const [student, score] of Object.entries(scores ?? {}))
      await expect(scoreOf(page, student), `${name}: ${student}`).toHaveAttribute('placeholder', String(score));
    if (scores) await expect(app.id('student-row'), name).toHaveCount(Object.keys(scores).length);
  }
});

test('a contest becomes an assignment for each problem, each with its own marks', async ({ page, app }) => {
  const tests = { 't/max/1.in': '2 3', 't/max/1.out': '3', 't/sum/1.in': '2 3', 't/sum/1.out': '5' };
  const programs = { '1001/sum/sum.py': SUM, '1001/max/max.py': SUM, '1002/max/max.py': 'print(3)' };
  await drop({ app }, { ...tests, ...programs });
  const [open, score] = [(name) => page.locator('.contest a', { hasText: name }).click(), scoreOf(page, '1001')];
  await expectVerdicts(page, { 1001: 'wrong', 1002: 'accepted' });
  await open('sum');
  await expectVerdicts(page, { 1001: 'accepted' });
  await score.fill('77');
  await app.upload(['late.zip', download({ '1003/sum/sum.py': SUM, '1003/max/max.py': 'print(3)' })]);
  await expectVerdicts(page, { 1001: 'accepted', 1003: 'accepted' });
  await open('max');
  await expectVerdicts(page, { 1001: 'wrong', 1002: 'accepted', 1003: 'accepted' });
  await expect(score).toHaveValue('');
  await open('sum');
  await expect(score).toHaveValue('77');
});

test('an answer of 16 MiB is compared to its last line, from the screen or from a file', async ({ page, app }) => {
  const lines = 2 << 20;
  await drop(
    { app },
    {
      'tests/1.in': '',
      'tests/1.out': `${'1234567\n'.repeat(lines)}8\n`,
      '1001.c': `int main() { freopen("a.out", "w", stdout); for (int i = 0; i < ${lines}; i++) puts("1234567"); puts("8"); }`,
      '1002.py': `print("1234567\\n" * ${lines} + "9")`,
    },
  );
  await expectVerdicts(page, { 1001: 'accepted', 1002: 'wrong' });
});

test('a row can be marked again, and beside 16 busy loops it gets the same verdict', async ({ page, app }) => {
  const slow = `for _ in range(300_000): pass\n${SUM}`;
  await drop({ app }, { 't/1.in': '2 3', 't/1.out': '5', 't/config.yaml': 'time: 50ms', '1001.py': slow });
  await expectVerdicts(page, { 1001: 'accepted' });
  await app.button('1001').click();
  const loops = Array.from({ length: 16 }, () => spawn('sh', ['-c', 'while :; do :; done']));
  try {
    // The new verdict may come before the first look, so it is the old element that must go.
    const old = await app.id('verdict').elementHandle();
    await app.button('Mark again').click();
    await old.waitForElementState('hidden');
    await expect(app.id('verdict')).toHaveAttribute('data-verdict', 'accepted');
  } finally {
    for (const loop of loops) loop.kill();
  }
});
