// A class's table, held to a referee that was written blind from the rules, and that runs the bots with g++ and python3.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from './helpers.ts';

test('bots that use no chance get the points that they get natively', async ({ page, app }) => {
  test.slow();
  const names = readFileSync('tests/arena/steady.txt', 'utf8').trim().split('\n');
  const paths = names.map((name) => `tests/arena/bots/${name}`);
  const native = promisify(execFile)('python3', ['tests/arena/referee.py', ...paths]);
  await app.open('#/arena');
  await page.getByTestId('file').setInputFiles(paths);
  await page.getByTestId('run').click();
  await page.getByTestId('show-table').click();
  await expect(page.getByTestId('standing')).toHaveCount(names.length, { timeout: 240_000 });
  const points = await page
    .getByTestId('standing')
    .evaluateAll((rows) => rows.map(({ dataset }) => [dataset.student, Number(dataset.points)]));
  expect(Object.fromEntries(points)).toEqual(JSON.parse((await native).stdout));
});
