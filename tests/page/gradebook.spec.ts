// The page and the command draw one gradebook, so they give a class the same scores.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { download, expectVerdicts } from './class.ts';
import { COMMAND, expect, link, SAMPLE, test } from './helpers.ts';

const LIST = `学号,姓名\n${[...'甲乙丙丁戊己庚'].map((name, i) => `${1001 + i},${name}同学`).join('\n')}\n`;
const DUEL = readFileSync('tests/programs/duel.cpp', 'utf8');
const RIGHT = 'X 11 10\nZ 4 -5\n';

/** The CSV that the command writes for these files, and its groups as the page words them. */
function commandsMarks(folder, words, files) {
  for (const [name, content] of files) writeFileSync(folder(name), content);
  const flags = ['--latest', '--roster', 'list.csv', '--csv', 'marks.csv', '--lang', 'en'];
  const { stdout } = spawnSync(COMMAND, [...words, ...flags], { cwd: folder(), encoding: 'utf8' });
  const [, ...groups] = stdout.trim().split('\n\n')[1].split('\n');
  return { csv: readFileSync(folder('marks.csv'), 'utf8'), groups: groups.map((line) => line.replace(/ {2,}/, '')) };
}

test('answer files get the command’s table, cell for cell', async ({ page, app }, info) => {
  const answers = {
    '1001.txt': RIGHT,
    '1002.txt': 'X 11 54\nZ 10 51\n',
    '1003.txt': 'X 1 1\nZ 1 1\n',
    '1004.txt': 'hello',
    '1005.txt': 'X 11 54\nZ 10 51\n',
    '1005 (1).txt': RIGHT,
    '1006.txt': '\0\0\0',
    '1999.txt': RIGHT,
  };
  const files = Object.entries({ 'all.zip': download(answers), 'list.csv': LIST, 'in.txt': SAMPLE });
  const command = commandsMarks(info.outputPath.bind(info), ['check', 'duel', 'in.txt', 'all.zip'], files);
  await app.open(link('homework', { mode: 'class' }));
  await app.upload(...files);
  await expect(page.locator('.groups button')).toHaveText(command.groups);
  const csv = String((await app.download('Save as CSV')).bytes);
  expect(csv).toBe(command.csv);
  expect(csv.split('\r\n').map((row) => row.split(',')[5])).toEqual([
    'Score',
    '100',
    '0',
    '0',
    '',
    '100',
    '',
    '',
    '100',
    undefined,
  ]);
});

test('programs get the command’s verdicts, scores and groups', async ({ page, app }, info) => {
  const programs = {
    '1001.cpp': DUEL,
    '1002.cpp': `#define TURN_FIRST\n${DUEL}`,
    '1003.py': 'print(1 // 0)',
    '1004.c': 'int main() { return 0 }',
    '1005.cpp': DUEL + ' '.repeat(256 * 1024),
    '1006/main.c': '#include "hero.h"\nint main() {}',
    '1006/hero.h': 'struct hero;',
  };
  const files = Object.entries({ 'all.zip': download(programs), 'list.csv': LIST });
  const words = ['judge', 'duel', '--each', 'all.zip'];
  const command = commandsMarks(info.outputPath.bind(info), words, files);
  await app.open(link('homework', { mode: 'class' }));
  await app.upload(...files);
  const verdicts = ['accepted', 'wrong', 'crash', 'build-failed', 'unreadable', 'not-judged'];
  await expectVerdicts(page, Object.fromEntries(verdicts.map((verdict, i) => [1001 + i, verdict])));
  await expect(page.locator('.groups button')).toHaveText(command.groups);
  const csv = String((await app.download('Save as CSV')).bytes);
  // The explanation comes next, and quotes each side's own compiler.
  const upToScore = (text) => text.split('\r\n').map((row) => row.replaceAll('"', '').split(',').slice(0, 6));
  expect(csv.split('\r\n')[0]).toBe(command.csv.split('\r\n')[0]);
  expect(upToScore(csv)).toEqual(upToScore(command.csv));
  expect(
    upToScore(csv)
      .slice(1, -1)
      .map((row) => row[5]),
  ).toEqual(['100', expect.stringMatching(/^[1-9]\d$/), '0', '0', '', '', '']);
});
