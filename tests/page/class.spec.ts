// A teacher's week: hand out, take in, mark, hand back.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { download, expectVerdicts, newAssignment, rowOf } from './class.ts';
import { cases, expect, link, test } from './helpers.ts';

const INPUT = '120\nX 3 31 17 90\nZ 8 12 45 77\n';
const [RIGHT, WRONG] = ['X 12 -10\nZ 6 19\n', 'X 10 -10\nZ 12 19\n'];
const LIST = '学号,姓名\n1001,甲同学\n1002,乙同学\n1003,丙同学\n';
const DUEL = readFileSync('tests/programs/duel.cpp', 'utf8');
const TURNS = `#define TURN_FIRST\n${DUEL}`;
const CLASS = '#/homework?mode=class';

/** Every document, as one text. */
const storedText = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('leitai'));
    return JSON.stringify([
      localStorage,
      await result(database.transaction('documents').objectStore('documents').getAll()),
    ]);
  });

test('every kind of download gives the marks that the command gives', async ({ page, app }) => {
  await app.open(CLASS);
  for (const { name, input, names, list, zip, expect: verdicts } of [...cases('hand-ins'), ...cases('downloads')]) {
    await app.upload(['all.zip', download(zip, names)], ['in.txt', input], ...(list ? [['list.csv', list]] : []));
    await expectVerdicts(page, verdicts, name);
    await app.forget();
    await app.open(CLASS);
  }
});

test('a file that is opened as the class list is never taken for a hand-in', async ({ page, app }) => {
  await app.open(CLASS);
  const open = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.button(/Open a list/).click()]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  };
  await open('1班.csv', '姓名\n甲同学\n乙同学\n');
  await expect(page.getByText(/1班\.csv.*no student number/)).toBeVisible();
  await open('20260101.txt', LIST);
  await expect(page.getByText('Class list (3)')).toBeVisible();
  await expect(page.getByText(/1班/)).toHaveCount(0);
  await page.reload();
  await expect(page.getByText('Class list (3)')).toBeVisible();
});

test('the input in use is shown with its source, and no student’s replaces it', async ({ page, app }) => {
  await app.open(CLASS);
  const handIns = Object.fromEntries(
    [1001, 1002, 1003].flatMap((n) => [
      [`${n}/out.txt`, RIGHT],
      [`${n}/in.txt`, INPUT],
    ]),
  );
  await app.upload(['all.zip', download(handIns)]);
  await expect(page.locator('.in-use')).toContainText('the problem’s sample');
  await expect(app.alert).toContainText('3 of 3 answers are wrong');
  await app.button('Use that').click();
  await expect(page.locator('.in-use')).toContainText('all.zip/1001/in.txt');
  await app.upload(['in.txt', '1 X 1 1 1 1 Z 2 1 1 1'], ['1004.txt', RIGHT]);
  await app.button('No, they belong here').click();
  await expectVerdicts(page, { 1001: 'accepted', 1002: 'accepted', 1003: 'accepted', 1004: 'accepted' });
  await expect(page.getByText('in.txt has another input')).toBeVisible();

  await app.go(newAssignment());
  await page.getByLabel('Input', { exact: false }).first().fill(INPUT);
  await app.upload(['1001.txt', RIGHT]);
  await expectVerdicts(page, { 1001: 'accepted' });
});

test('what the teacher decides survives a reload and a backup, and all of it can be erased', {
  tag: '@chrome-109',
}, async ({ page, app }) => {
  await app.open(link('homework', { mode: 'class', in: INPUT }));
  const first = download({ '1001.txt': WRONG, '1002_丙同学.txt': RIGHT });
  await app.upload(['all.zip', first], ['名册.csv', LIST]);
  await expect(page.getByText('Wrong: 1 · Missing: 2 · Student unknown: 1')).toBeVisible();
  await page.getByLabel('Whose is it?').selectOption('1003');
  await app.button('OK').click();
  await app.upload(['all.zip', download({ '1001.txt': RIGHT })]);
  await expectVerdicts(page, { 1001: 'accepted', 1003: 'accepted' });
  await page.getByRole('radio', { name: 'all.zip/1001.txt' }).click();
  await page.getByLabel('Score: 1001').fill('60');
  await page.getByLabel('Comment: 1001').fill('=差一点');
  const expectKept = async () => {
    await expectVerdicts(page, { 1001: 'wrong', 1003: 'accepted' });
    const csv = String((await app.download('Save as CSV')).bytes).split('\r\n');
    expect(csv[1]).toMatch(/^1001,甲同学,all.zip\/1001.txt,Duplicate,Wrong,60,.*,'=差一点$/);
    expect(csv.slice(2)).toEqual(['1002,乙同学,,Missing,,,,', '1003,丙同学,all.zip/1002_丙同学.txt,,Right,100,,', '']);
  };
  await expectKept();
  await app.expectAccessible('a marked class');
  await app.open(CLASS);
  await expectKept();

  await app.nav('Teach');
  const saved = await app.download('Back up everything');
  await expect(page.getByText(/^Last backup: /)).toBeVisible();
  await app.button(/^The bin/).click();
  await app.button('Erase everything from this browser').click();
  await Promise.all([page.waitForEvent('load'), app.button('Erase').click()]);
  await app.open(CLASS);
  await expect(page.getByText('Drop it all here')).toBeVisible();
  expect(await storedText(page)).not.toMatch(/同学|1001/);
  await app.go('#/iq');
  await app.upload([saved.name, saved.bytes]);
  await app.id('assignment').click();
  await expectKept();
});

test('a workbook is read as the class list, and a file that cannot be read says why', async ({ page, app }) => {
  await app.open(CLASS);
  const damaged = download({ '甲同学.txt': RIGHT });
  damaged[damaged.indexOf('PK\x01\x02') + 16] ^= 1;
  await app.upload(['a.xlsx', readFileSync('tests/cases/class-list.xlsx')], ['a.zip', damaged], ['丙同学.rar', 'Rar!']);
  await expect(rowOf(page, '202601010100')).toContainText('The file is damaged');
  await expect(rowOf(page, '202601010102')).toContainText('Alpha & BetaMissing');
  await expect(rowOf(page, '0301')).toContainText('Unpack this one first');
});

test('programs are marked, stopped and resumed, opened, and handed back', { tag: '@chrome-109' }, async ({
  page,
  app,
}) => {
  await app.open(CLASS);
  const programs = {
    '1001-甲同学.zip': { 'main.cpp': DUEL, 'out.txt': WRONG },
    '1002.cpp.txt': TURNS,
    '1003.py': 'print(乙同学)',
    '1004.cpp': `${TURNS}\n// D:\\1004`,
  };
  await app.upload(['all.zip', download(programs, 'gbk')], ['list.csv', `${LIST}1004,丁同学`]);
  await app.button('Stop').click();
  await expect(rowOf(page, 1004)).toContainText('Waiting');
  await page.getByLabel('Where a student handed in both').selectOption('programs');
  await app.button('Go on marking').click();
  const verdicts = { 1001: 'accepted', 1002: 'wrong', 1003: 'crash', 1004: 'wrong' };
  await expectVerdicts(page, verdicts);
  await expect(page.locator('.groups button').first()).toHaveText('Turns before the wall2');
  await page.reload();
  await expectVerdicts(page, verdicts);
  await expect(app.button('Stop')).toHaveCount(0);

  await app.button('1002 乙同学').click();
  await expect(app.id('verdict')).toHaveAttribute('data-topic', 'wall');
  await expect(page.locator('.replay')).toBeVisible();
  await app.id('step-lines').click();
  await expect(app.id('variables')).toHaveAttribute('data-line', /\d/);
  await app.at('Step 1 / 1');
  await page.getByLabel('Comment').fill('<b>墙</b>');
  await app.expectAccessible('a student’s program');
  await app.button('Back').click();

  await app.tab('Hand back');
  await app.button('Feedback slips').click();
  const slips = unzipSync((await app.download('Save a file for each student')).bytes);
  expect(Object.keys(slips)).toEqual(['1001-甲同学.html', '1002-乙同学.html', '1003-丙同学.html', '1004-丁同学.html']);
  const slip = strFromU8(slips['1002-乙同学.html']);
  for (const part of ['&lt;b&gt;墙', 'Try this input', 'Hint', '<svg', '<code>#/duel?']) expect(slip).toContain(part);
  expect(slip).not.toMatch(/甲同学|<script/);
  await app.button('Back').click();

  await app.button('Make a review lesson').click();
  await expect(page).toHaveURL(/lessons\?edit=1/);
  const lesson = String((await app.download('Save with my notes')).bytes);
  expect(JSON.parse(lesson).slides.map(({ ask, heading }) => ask ?? heading)).toEqual([
    'z-cell',
    'Mistake 1: Turns before the wall',
    'Mistake 2: Crashes',
  ]);
  expect(lesson).not.toMatch(/同学|100[1-4]/);
});

test('a problem of the teacher’s own is marked from its tests, and a failure is stepped through', async ({
  page,
  app,
}) => {
  await app.open(`${CLASS}&game=custom`);
  const sum = '#include <stdio.h>\nint main() {\nint a, b;\nscanf("%d%d", &a, &b);\nprintf("%d \\n", a + b);\n}';
  await app.upload(
    ['1.in', '1 2\r\n'],
    ['1.out', '3\r\n\r\n'],
    ['2.in', '5 -7'],
    ['2.ans', '-2'],
    ['1001.c', sum],
    ['1002.zip', download({ 'a.py': 'a, b = map(int, input().split())\nprint(abs(a + b))', '1.in': '', '1.out': '9' })],
  );
  await expectVerdicts(page, { 1001: 'accepted', 1002: 'wrong' });
  await expect(page.getByText('Tests in use: 2')).toBeVisible();
  await expect(rowOf(page, 1002)).toContainText('On 2.in, line 1 of the output is “2”, but should be “-2”.');
  await app.button('1002').click();
  await app.id('step-lines').click();
  await expect(app.id('variables')).toContainText('-7');
  await app.id('run-output').getByRole('button', { name: '2' }).click();
  await expect(app.id('origin')).toContainText('print(abs(5 + -7))');
  await app.button('Back').click();
  await app.upload(['3.in', '1 1'], ['3.out', '2']);
  await expect(page.getByText('Tests in use: 3')).toBeVisible();
  await page.getByLabel('Score: 1002').fill('55');
  await app.upload(['new.zip', download({ '1.in': '2 2', '1.out': '4' })]);
  await expectVerdicts(page, { 1001: 'accepted', 1002: 'accepted' });
  await expect(rowOf(page, 1002)).toContainText('You gave 55 before this result came');
});
