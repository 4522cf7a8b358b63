// The student's side: the package that a teacher saves, and what is handed in from it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { download, expectVerdicts, unzipPackage } from './class.ts';
import { MARKUP, test } from './code.ts';
import { expect, link } from './helpers.ts';

const TURNS = `#define TURN_FIRST\n${readFileSync('tests/programs/duel.cpp', 'utf8')}`;
const part = (page, name) => page.locator('.parts').getByText(name).click();

async function giveNumber({ page, app }, number) {
  await page.getByLabel('Your student number').fill(number);
  await app.button('OK').click();
}

test('a package opens on its assignment, holds nothing of the teacher’s, and hands in one file', async ({
  page,
  app,
  code,
  context,
}, info) => {
  await app.open('#/duel/code');
  await code.write('// the teacher’s own');
  await app.go(link('homework', { mode: 'out', rules: 'wall:turn-first', seed: '7', cases: 1 }));
  await page.getByLabel('Student numbers').fill('1001 甲同学\n1002 乙同学');
  await page.getByLabel('Title').fill('</script>第3周');
  const input = strFromU8(unzipSync((await app.download('Download everyone’s inputs')).bytes)['1002/in.txt']);
  const address = unzipPackage(await app.download('Save the students’ package'), info.outputPath('package'));
  const secrets = /id="solutions"|# mistake|ming_energy \+= gain|lesson-duel-\S+-note = \w/;
  expect(readFileSync('dist/index.html', 'utf8')).toMatch(secrets);
  expect(readFileSync(fileURLToPath(address), 'utf8')).not.toMatch(secrets);
  expect(readFileSync(fileURLToPath(address), 'utf8')).not.toMatch(/甲同学|%E7%94%B2/);

  await page.goto(address);
  await expect(page.locator('h1')).toContainText('</script>第3周');
  await giveNumber({ page, app }, '１００２');
  await expect(page.locator('.task pre')).toHaveText(input);
  await app.expectAccessible('the sheet');
  await part(page, 'Code');
  await expect(code.editor).toContainText('struct Hero');
  await expect(page.getByRole('tab', { name: 'Model solution' })).toHaveCount(0);
  await code.check('mine.cpp', TURNS);
  await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
  await app.tab('Paste output');
  await expect(page.locator('.panel-hand pre').first()).toHaveText(input);
  await expect(app.button('Reset')).toHaveCount(0);
  await page.getByLabel('What the program printed').fill('X 7 77 Z 7 77');
  await app.button('Check').click();
  await expect(page.locator('.verdict')).toHaveText('Wrong');
  expect(app.params().out).toBeUndefined();

  // 1002 forgets to clear the computer, and comes back after another student.
  for (const [last, next, sees] of [
    ['1002', '1001', 'struct Hero'],
    ['1001', '1002', 'TURN_FIRST'],
  ]) {
    await page.goto('about:blank');
    const lesson = await context.newPage();
    await lesson.goto(address);
    await expect(lesson.getByRole('dialog')).toContainText(`Are you ${last}?`);
    await Promise.all([lesson.waitForEvent('load'), lesson.getByText('No, I am another student').click()]);
    await lesson.getByLabel('Your student number').fill(next);
    await lesson.keyboard.press('Enter');
    await part(lesson, 'Code');
    await expect(lesson.locator('.cm-content')).toContainText(sees);
    await lesson.close();
  }
  await page.goto(address);
  await part(page, 'Hand in');
  const handIn = await app.download('Save 1002.cpp');
  expect(handIn).toEqual({ name: '1002.cpp', bytes: Buffer.from(TURNS) });
  await app.expectAccessible('handing in');
  await app.button('Clear this computer for the next student').click();
  await Promise.all([page.waitForEvent('load'), app.button('Erase').click()]);
  await expect(page.getByLabel('Your student number')).toHaveValue('');
  await part(page, 'Code');
  await expect(code.editor).toContainText('struct Hero');
  await app.button('Versions').click();
  await expect(page.locator('.version')).toHaveCount(0);
  await app.press('Escape');

  for (const hash of ['#/teach', '#/homework?mode=class']) {
    await app.go(hash);
    await expect(app.alert).toContainText('no page');
  }
  await app.go('#/lessons?lesson=duel&view=key');
  await expect(page.locator('.exercise')).toHaveCount(0);
  await app.go('#/lessons');
  await expect(app.button('Answer key')).toHaveCount(0);

  await app.open('#/duel/code');
  await code.shows('// the teacher’s own');
  await app.nav('Teach');
  await app.id('assignment').click();
  await app.upload([handIn.name, handIn.bytes]);
  await expectVerdicts(page, { 1002: 'accepted' });
});

test('a teacher’s own problem is read, run and stepped from a package that has only its samples', async ({
  page,
  app,
  code,
}, info) => {
  await app.open('#/teach');
  await app.button('New assignment').click();
  await app.button('A problem of my own').click();
  const statement = `# 求和\n\n| $|a|$ |\n|---|\n| 9 |\n\nPrint $a+b$. ${MARKUP} ![far](http://example.invalid/a.png) [run](javascript:alert(1))`;
  const pack = {
    'sum/题面.md': statement,
    'sum/sample1.in': '1 2\n',
    'sum/sample1.out': '3\n',
    'sum/1.in': '40417 1\n',
    'sum/1.out': '40418\n',
  };
  await app.upload(['sum.zip', download(pack)]);
  await expect(page.getByLabel('Sample input 1')).toHaveValue('1 2\n');
  await page.getByLabel('Require files').fill('sum');
  const address = unzipPackage(await app.download('Save the students’ package'), info.outputPath('package'));
  const [, links] = /<template id="links">(.*?)<\/template>/s.exec(readFileSync(fileURLToPath(address), 'utf8'));
  expect(links).toContain('problem=');
  expect(links).not.toMatch(/40417|problem\.z/);

  await page.goto(address);
  await expect(page.locator('h1')).toHaveText('求和');
  await expect(page.locator('.markdown math')).toHaveText(['|a|', 'a+b']);
  await expect(page.locator('.markdown td')).toHaveText('9');
  await expect(page.locator('.markdown')).toContainText(MARKUP);
  await expect(page.locator('.markdown :is(img, a)')).toHaveCount(0);
  await expect(page.locator('main')).toContainText('Read from sum.in');
  await part(page, 'Code');
  const program = (sign) =>
    `a, b = map(int, open("sum.in").read().split())\nprint(a ${sign} b, file=open("sum.out", "w"))\n`;
  await code.check('a.py', program('-'));
  await expect(code.verdict).toHaveAttribute('data-verdict', 'wrong');
  await app.id('step-lines').click();
  await expect(app.id('variables')).toContainText('2');
  await code.check('a.py', program('+'));
  await expect(code.verdict).toContainText('The samples pass');
  await app.id('step-lines').click();
  await expect(app.id('variables')).toContainText(/a\s*1.*b\s*2/s);
  await app.tab('My own input');
  await page.getByRole('textbox', { name: 'Input' }).fill('3 4');
  await app.button('Run on this input').click();
  await expect(page.locator('main')).toContainText('only the samples come with answers');
  await app.nav('IQ game');
  await app.nav('Assignment');
  await part(page, 'Hand in');
  await giveNumber({ page, app }, '1001');
  expect(String((await app.download('Save 1001.py')).bytes)).toBe(program('+'));
});

test('a lesson that is saved for students has no notes, and opens with a score to earn', async ({ page, app }) => {
  await app.open('#/lessons');
  await app.button('Make a copy that I can change').first().click();
  const [teachers, students] = [await app.download('Save with my notes'), await app.download('Save for students')];
  const notesIn = ({ bytes }) => JSON.parse(bytes).slides.filter(({ note }) => note).length;
  expect([notesIn(teachers) > 0, notesIn(students)]).toEqual([true, 0]);
  await app.forget();
  await app.open('#/');
  await app.upload([students.name, students.bytes]);
  await expect.poll(app.params).toMatchObject({ mode: 'alone' });
  await expect(page.getByLabel('Teacher’s note')).toHaveCount(0);
});
