// A teacher's term: several classes and weeks, their gradebook, and what must never be lost or mixed.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { download, expectVerdicts, rowOf } from './class.ts';
import { expect, link, PAGE, test } from './helpers.ts';

const [RIGHT, WRONG] = ['X 11 10\nZ 4 -5\n', 'X 11 54\nZ 10 51\n'];
const CLASS = '#/homework?mode=class';
const listOf = (names) =>
  `座号,姓名,小组\n${names.map((name, i) => `${i + 1},${name},第${1 + (i % 2)}组`).join('\n')}\n`;
const [FIRST, SECOND] = [listOf(['王芳', '李雷', '韩梅', '赵强']), listOf(['陈静', '刘洋', '孙悦', '周杰'])];
const SUM = 'print(sum(map(int, input().split())))';

async function markFirstClass({ page, app }) {
  await app.open(CLASS);
  await app.upload(['a.zip', download({ '1.txt': RIGHT, '2.txt': WRONG, '3.txt': RIGHT })], ['名单.csv', FIRST]);
  await page.getByLabel('Comment: 2').fill('看看墙');
}

const dropSecondClass = (app) =>
  app.upload(['b.zip', download({ '2.txt': RIGHT, '4.txt': WRONG })], ['名单.csv', SECOND]);

test('a second class is never merged in, whichever way the teacher answers', async ({ page, app }) => {
  await markFirstClass({ page, app });
  await dropSecondClass(app);
  await app.expectAccessible('the question about a drop');
  await app.button('Another class, on this assignment').click();
  await expectVerdicts(page, { 2: 'accepted', 4: 'wrong' });
  await expect(rowOf(page, 2)).toContainText('刘洋');
  await expect(page.getByLabel('Comment: 2')).toHaveValue('');
  await app.button('Class 1').click();
  await expectVerdicts(page, { 1: 'accepted', 2: 'wrong', 3: 'accepted' });

  await app.upload(['三班.zip', download({ '1.txt': WRONG })], ['名单.csv', listOf(['吴昊', '郑爽'])]);
  await app.id('start-new').click();
  await expectVerdicts(page, { 1: 'wrong' });
  await app.open('#/teach');
  await expect(app.id('assignment').locator('.standings li')).toHaveText([
    '三班1 of 2 handed inMarked',
    'Class 13 of 4 handed inMarked',
    'Class 22 of 4 handed inMarked',
  ]);
  await app.id('assignment').last().getByRole('link', { name: 'Class 1' }).click();
  await expect(page.getByLabel('Comment: 2')).toHaveValue('看看墙');
});

test('next week is marked on next week’s tests, and both weeks reach the gradebook', async ({ page, app }) => {
  const week = (answer, programs) => download({ 'tests/1.in': '2 3', 'tests/1.out': answer, ...programs });
  await app.open('#/teach');
  await app.upload(['第一周.zip', week('5', { '王芳.py': SUM, '李雷.py': 'print(6)' })], ['名单.csv', FIRST]);
  await app.button('A problem of my own').click();
  await expectVerdicts(page, { 1: 'accepted', 2: 'wrong' });
  await page.getByLabel('Score: 2').fill('85.5');
  await app.upload(['第二周.zip', week('6', { '王芳.py': 'print(2 * 3)', '韩梅.py': SUM })]);
  await app.id('start-new').click();
  await expectVerdicts(page, { 1: 'accepted', 3: 'wrong' });
  await app.button('3 韩梅').click();
  await page.getByLabel('Late').check();
  await app.button('Back').click();
  await app.tab('Hand back');
  await app.button('Feedback slips').click();
  await expect(page.locator('.slip').last()).not.toContainText(/2 3|“6”/);
  await page.getByLabel('Show each student a test').check();
  await expect(page.locator('.slip').last()).toContainText(/“6”.*2 3/);
  await app.button('Back').click();
  await app.nav('Gradebook');
  await page.reload();
  const cells = (student) => page.locator(`.gradebook [data-student="${student}"] td`);
  await expect(cells(1)).toHaveText(['100', '100', '200', '100', '第1组']);
  await expect(cells(2)).toHaveText(['85.5', 'Missing', '85.5', '42.75', '第2组']);
  await expect(cells(3)).toHaveText(['Missing', '0 Late', '0', '0', '第1组']);
  const workbook = await app.download('Save for Excel');
  expect(workbook.name).toBe('gradebook-Class-1.xlsx');
  expect(strFromU8(unzipSync(workbook.bytes)['xl/worksheets/sheet1.xml'])).toContain('<v>85.5</v>');
  await app.button('For Canvas').click();
  expect(String((await app.download('Save as CSV')).bytes)).toContain('Points Possible');
  await app.press('Escape');
  await app.button('For Moodle').click();
  const worksheet = 'Identifier,Full name,Status,Grade,Maximum grade\nParticipant 71,王芳,Submitted,,20.00\n';
  const file = { name: 'Grades.csv', mimeType: 'text/csv', buffer: Buffer.from(worksheet) };
  const [filled] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('dialog [type=file]').setInputFiles(file),
  ]);
  expect(readFileSync(await filled.path(), 'utf8')).toMatch(/Participant 71,王芳,Submitted,20(\.00)?,/);
  await expect(app.alert).toContainText('3 韩梅');
});

test('a gradebook never shows a score that no longer holds', async ({ page, app }) => {
  await markFirstClass({ page, app });
  await dropSecondClass(app);
  await app.button('Another class, on this assignment').click();
  await expectVerdicts(page, { 2: 'accepted', 4: 'wrong' });
  await page.getByText('Rules', { exact: true }).click();
  await app.button('Change the rules').click();
  await page.getByRole('combobox', { name: /^At the wall/ }).selectOption('turn-first');
  await app.nav('Teach');
  await expectVerdicts(page, { 2: 'wrong', 4: 'accepted' });
  await app.nav('Teach');
  await page.locator('.kept-list').getByRole('link', { name: 'Class 1' }).click();
  const first = page.locator('.gradebook [data-student="2"] td').first();
  await expect(first).toHaveText('');
  await page.locator('.gradebook .differences a').click();
  await expectVerdicts(page, { 1: 'wrong', 2: 'accepted', 3: 'wrong' });
  await page.goBack();
  await expect(first).toHaveText('100');
});

test('Undo takes back one decision, Redo brings it again, and a mark goes with its hand-in', async ({ page, app }) => {
  await markFirstClass({ page, app });
  await app.upload(['谁的.txt', WRONG]);
  await page.getByLabel(/^Comment: 谁的/).fill('写上名字');
  await page.getByLabel('Whose is it?').press('ArrowDown');
  await expect(rowOf(page, 4)).toContainText('Missing');
  await app.button('OK').click();
  await expect(page.getByLabel('Comment: 4')).toHaveValue('写上名字');
  await app.button('Undo').click();
  await expect(page.getByLabel('Comment: 4')).toHaveValue('');
  await expect(page.getByLabel('Comment: 2')).toHaveValue('看看墙');
  await app.button('Redo').click();
  await expect(page.getByLabel('Comment: 4')).toHaveValue('写上名字');

  await page.getByLabel('Score: 2').pressSequentially('105');
  await expect(app.alert).toContainText('100');
  await page.reload();
  await expect(page.getByLabel('Score: 2')).toHaveValue('');
});

test('cleared hand-ins and a deleted assignment come back from the bin with their marks', async ({ page, app }) => {
  await markFirstClass({ page, app });
  await app.button('Clear the hand-ins').click();
  await expect(app.id('student-row')).toHaveCount(0);
  await app.button('Undo').first().click();
  await expect(page.getByLabel('Comment: 2')).toHaveValue('看看墙');
  await app.button('Clear the hand-ins').click();
  await app.upload(['2.txt', RIGHT]);
  await expect(page.getByLabel('Comment: 2')).toHaveValue('');
  await app.nav('Teach');
  await app.button('Delete').click();
  await expect(app.id('assignment')).toHaveCount(0);
  await app.open('#/teach?bin=1');
  for (const kind of ['An assignment', 'hand-ins and marks'])
    await page.locator('li', { hasText: kind }).getByRole('button').click();
  await app.button('Empty the bin').click();
  await app.button('Erase').click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  await app.open(CLASS);
  await expect(page.getByLabel('Comment: 2')).toHaveValue('看看墙');
});

test('two tabs mark one class, and a restored backup takes nothing away', async ({ page, app, context }) => {
  await markFirstClass({ page, app });
  await app.nav('Teach');
  const backup = await app.download('Back up everything');
  await app.id('assignment').click();
  const other = await context.newPage();
  await other.goto(PAGE + CLASS);
  await Promise.all([page.getByLabel('Comment: 1').fill('甲'), other.getByLabel('Comment: 3').fill('乙')]);
  await other.getByLabel('Comment: 2').fill('');
  await expect(page.getByLabel('Comment: 2')).toHaveValue('');
  await app.upload([backup.name, backup.bytes]);
  for (const [student, comment] of Object.entries({ 1: '甲', 2: '看看墙', 3: '乙' }))
    await expect(other.getByLabel(`Comment: ${student}`)).toHaveValue(comment);
  await app.upload([backup.name, backup.bytes.subarray(0, 400)]);
  await expect(app.alert).toContainText('damaged');
});

test('a save that fails is seen on every page, and its work is in the backup and survives a reload', async ({
  page,
  app,
}) => {
  await markFirstClass({ page, app });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Comment: 3').fill('存不下');
  await expect(app.alert).toBeInViewport();
  await app.nav('IQ game');
  await app.nav('Make a backup');
  const entries = unzipSync((await app.download('Back up everything')).bytes);
  expect(
    Object.values(entries)
      .map((bytes) => strFromU8(bytes))
      .join(),
  ).toContain('存不下');
  page.on('dialog', (leaving) => leaving.accept());
  await app.open(CLASS);
  await expect(page.getByLabel('Comment: 3')).toHaveValue('存不下');
});

test('work after the due date is late', async ({ page, app }) => {
  await app.open(link('homework', { mode: 'out' }));
  await page.getByLabel('Due', { exact: true }).fill('2026-03-01T20:00');
  await app.upload([
    'all.zip',
    download({ '1001_2026-03-01-19-59-00.txt': RIGHT, '1002_2026-03-02-08-00-00.txt': RIGHT }),
  ]);
  await expect(rowOf(page, 1002)).toContainText('Late');
  await expect(rowOf(page, 1001)).not.toContainText('Late');
});

test('a copy from another class is shown beside its source, and no score changes', async ({ page, app }) => {
  const blind = (name) => readFileSync(`tests/programs/blind/duel/${name}`, 'utf8');
  const source = blind('16020108.py');
  await app.open(CLASS);
  await app.upload(['a.zip', download({ '王芳.py': source, '李雷.py': blind('16020115.py') })], ['名单.csv', FIRST]);
  await expect(page.locator('[data-verdict]')).toHaveCount(2);
  const score = await page.getByLabel('Score: 1').getAttribute('placeholder');
  await app.upload(
    ['b.zip', download({ '刘洋.py': `# mine\n\n${source}`, '孙悦.py': blind('16020123.py') })],
    ['名单.csv', SECOND],
  );
  await app.button('Another class, on this assignment').click();
  await expect(rowOf(page, 2)).toContainText('Like another');
  await expect(page.getByLabel('Score: 2')).toHaveAttribute('placeholder', score);
  await app.button('Pairs of programs that are alike: 1').click();
  await expect(page.locator('.copies h2')).toHaveText(['1 王芳 Class 1', '2 刘洋 Class 2']);
  await expect(page.locator('.code-listing').last().locator('.marked').first()).toBeVisible();
  await app.expectAccessible('copies');
});

test('a review lesson shows the board that it speaks of', async ({ page, app }) => {
  await app.open(`${CLASS}&game=zombies`);
  const byRows = `#define WRONG\n${readFileSync('tests/programs/zombies.c', 'utf8')}`;
  await app.upload(['1001.c', byRows]);
  await expectVerdicts(page, { 1001: 'wrong' });
  await app.tab('Hand back');
  await app.button('Make a review lesson').click();
  await app.button('Teach it').click();
  await expect(page.locator('.lesson .game-zombies')).toBeVisible();
});

test('when seats are given out again, old marks stay with their students', async ({ page, app }) => {
  await markFirstClass({ page, app });
  await app.nav('Teach');
  await page.locator('.kept-list a').click();
  await page.getByLabel('Student numbers').fill(listOf(['李雷', '王芳', '林新', '韩梅', '赵强']));
  const firstWeek = page.locator('.gradebook tbody td:first-of-type');
  await expect(firstWeek).toHaveText(['0', '100', '', '100', 'Missing']);
  await app.id('assignment').click();
  await expect(page.getByLabel('Comment: 2 李雷')).toHaveValue('看看墙');
  await expect(page.getByText('keeps the list that it had')).toBeVisible();
  await page.goBack();
  await expect(firstWeek).toHaveText(['0', '100', '', '100', 'Missing']);
});

test('a row of the list that is not taken is named above the marks', async ({ page, app }) => {
  await app.open(CLASS);
  await app.upload(['1.txt', RIGHT], ['名单.csv', `${FIRST}#N/A,周转,第1组\n`]);
  await expect(page.locator('.skipped-rows')).toContainText('周转');
  await expect(page.locator('.skipped-rows')).toBeInViewport();
});

test('a wrong first drop that is undone leaves nothing of its class behind', async ({ page, app }) => {
  await app.open(CLASS);
  await dropSecondClass(app);
  await expect(rowOf(page, 2)).toContainText('刘洋');
  await app.button('Undo').click();
  await app.upload(['2.txt', WRONG], ['名单.csv', FIRST]);
  await expect(rowOf(page, 2)).toContainText('李雷');
});
