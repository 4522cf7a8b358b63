// Code, as a student uses it. What the compilers accept, and what they let a program do, is in runners.spec.ts.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GREEDY, MARKUP, RIGHT, ROUNDS, THROUGH_THE_WALL, test } from './code.ts';
import { expect, LANGUAGES, link, SAMPLE, shareOnePage } from './helpers.ts';

test.describe('findings', () => {
  shareOnePage();

  test('Z jumps through the wall beside the right run, and mending it turns the checklist green', async ({
    page,
    app,
    code,
  }) => {
    await app.open('#/duel/code');
    await expect(code.rungs('unknown')).toHaveCount(8);
    await code.check('mine.py', THROUGH_THE_WALL);
    await expect(code.verdict).toHaveAttribute('data-verdict', 'wrong');
    await expect(code.verdict).toHaveAttribute('data-topic', 'wall');
    await expect(code.rungs('failed')).toHaveText('Walls wrong');
    await expect(code.heading).toHaveText(/^In step \d+, your Z goes from 18 to 20\.$/);
    const [step] = (await code.heading.textContent()).match(/\d+/);
    await app.at(new RegExp(`^Step ${step} /`));
    await expect(page.locator('.duel-stage')).toContainText(/The right run.*Your program/);
    await expect(page.locator('.cell.outside')).toHaveText('20');
    await app.button('One step back').click();
    await expect(page.locator('.cell.outside')).toHaveCount(0);

    await code.write(RIGHT);
    await expect(page.getByText('You have changed the program since')).toBeVisible();
    await app.press('Control+Enter');
    await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
    await expect(code.verdict).not.toHaveAttribute('data-topic');
    await expect(code.rungs('passed')).toHaveCount(8);
  });

  test('hints come one at a time, a known mistake is only probable, and the smallest input can be tried', async ({
    page,
    app,
    code,
  }) => {
    await app.open('#/duel/code');
    await code.check('mine.py', ROUNDS);
    await expect(code.verdict).toHaveAttribute('data-topic', 'attack');
    await expect(code.verdict).toContainText(/Probably: Rounds/);
    const hints = page.locator('.given-hint');
    await expect(hints).toHaveCount(0);
    await app.button('Give me a hint').click();
    await expect(hints).toHaveCount(1);
    await app.button('Another hint').click();
    await expect(hints).toHaveCount(2);
    await app.button('Another hint').click();
    await expect(hints.last()).toContainText('The first suspect');
    await app.button('Smallest input that shows it').click();
    const [input, right, got] = await code.verdict.locator('pre').allTextContents();
    expect(input).toMatch(/^1\n/);
    expect(got).not.toBe(right);
    await app.button('Try it as my input').click();
    await expect(page.getByRole('textbox', { name: 'Input' })).toHaveValue(input);
    await expect(page.locator('.own pre')).toHaveText([got, right]);
    await app.nav('Open in Play');
    await expect(page.locator('.playground .duel-stage')).toContainText('Your program');
  });

  test('a slip in the source is pointed at beside a failure, and luck is not praised', async ({ app, code }) => {
    const right = readFileSync('bench/programs/duel.c', 'utf8');
    await app.open('#/duel/code');
    await code.check('mine.c', '#include <stdio.h>\nint main() { int cell;\nprintf("X %d 0 Z 0 0", cell); }');
    await expect(code.verdict).toContainText('The answer depends on cell, which is used before it has a value.');
    await code.check('mine.c', `${right}int unused(int a) { if (a = 1); return a; }`);
    await expect(code.heading).toHaveText(/^Well done/);
    const overrun = 'int a[3], b[9]; __attribute__((constructor)) void early() { int i = 3; b[0] = a[i]; }';
    await code.check('mine.c', right + overrun);
    await expect(code.heading.first()).toContainText('only by luck');
  });

  test('in the IQ game it is the first wrong gesture, with the rule that applied', async ({ page, app, code }) => {
    await app.open('#/iq/code');
    await code.check('mine.cpp', `#define PEEKS\n${readFileSync('tests/programs/iq.cpp', 'utf8')}`);
    await expect(code.heading).toHaveText(/^In turn \d+, your Ming shows/);
    await expect(code.verdict).toContainText(/The first rule that fits is rule \d/);
    await app.at(new RegExp(`^Turn ${(await code.heading.textContent()).match(/\d+/)} /`));
    await expect(page.locator('.iq-stage')).toContainText(/The right run.*Energy \d.*Your program(?!.*Energy)/);
  });

  test('a zombie solution plays Billy: beside best play if wrong, and on a small board if right', async ({
    page,
    app,
    code,
  }) => {
    await app.open('#/zombies/code');
    await code.check('mine.c', `#define WRONG\n${GREEDY}`);
    await expect(code.verdict).toHaveAttribute('data-topic', 'choice');
    await expect(page.locator('.replay h3')).toHaveText(['The right run', 'Your program']);
    await expect(app.sentence).toContainText('That gives away');
    await code.check('mine.c', GREEDY);
    await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
    await expect(page.locator('.replay .stage')).toHaveCount(1);
    await expect(app.button('Pause')).toBeVisible();
    await app.press('End');
    await expect(app.sentence).toContainText('That reaches K');
  });

  for (const [name, source, line] of [
    ['mine.py', 'cells = [0] * 19\n\ncells[19] = 1\n', 'cells[19] = 1'],
    ['mine.c', 'int zero;\nint main(void) {\n    return 7 / zero;\n}\n', '    return 7 / zero;'],
  ]) {
    test(`a crash in ${name} is marked at its line`, async ({ page, app, code }) => {
      await app.open('#/duel/code');
      await code.check(name, source);
      await expect(code.verdict).toHaveAttribute('data-topic', 'crash');
      await expect(page.locator('.cm-marked')).toHaveText(line);
      await expect(app.button('Go to line 3')).toBeVisible();
    });
  }

  test('any input shows all that was printed and written, as text', async ({ page, app }) => {
    await app.open('#/duel/code?tab=own');
    const echo =
      'import sys\ns = input()\nprint(s)\nprint("debug", file=sys.stderr)\nopen("log.txt", "w").write(s * 2000)';
    await app.upload(['mine.py', echo]);
    await page.getByRole('textbox', { name: 'Input' }).fill(MARKUP);
    await app.button('Run on this input').click();
    await page.getByText('The output was not checked').waitFor();
    await expect(page.locator('.own pre')).toHaveText([MARKUP, 'debug', /^<img.*…$/]);
    expect(String((await app.download(/download log\.txt/)).bytes)).toBe(MARKUP.repeat(2000));
    await expect(page.locator('main img:not(.cm-widgetBuffer)')).toHaveCount(0);

    await app.upload(['mine.py', THROUGH_THE_WALL]);
    await app.upload(['in.txt', SAMPLE]);
    await app.run(app.button('Run on this input'));
    await expect(app.id('verdict')).toContainText('In step 5, your Z goes from 18 to 20.');
  });
});

test.describe('running', () => {
  test('a compiler’s error is explained at its line in each language, until that line is changed', async ({
    page,
    app,
    code,
  }) => {
    await app.open('#/duel/code');
    await code.check('mine.c', 'int main(void) {\n    int n = 1；\n    return 0;\n}\n');
    await expect(code.verdict).toHaveAttribute('data-verdict', 'build-failed');
    await expect(code.verdict).toHaveAttribute('data-topic', 'build');
    await expect(page.locator('.cm-marked')).toHaveText('    int n = 1；');
    const remark = page.locator('.cm-remark').first();
    const remarks = new Set();
    for (const lang of LANGUAGES.toReversed()) {
      await page.locator('.tools select').selectOption(lang);
      await expect(remark).toContainText(await code.heading.textContent());
      await expect(remark).toContainText('；');
      remarks.add(await remark.textContent());
    }
    expect(remarks.size).toBe(3);
    // A browser may handle a key before any timer, so the cursor must not wait for one.
    await app.pauseClock();
    await app.button('Go to line 2').click();
    await app.press('Backspace', ';');
    await code.shows('int main(void) {\n    int n = 1;\n    return 0;\n}\n');
    await expect(page.locator('.cm-marked, .cm-remark')).toHaveCount(0);
  });

  test('the first run shows its loading, and Stop ends a run without spoiling the next', async ({
    page,
    app,
    code,
  }) => {
    await app.open('#/duel/code');
    await app.upload(['mine.py', 'while True:\n    pass\n']);
    const progressTexts = await page.evaluateHandle(() => {
      const texts = [];
      const note = () => texts.push(document.querySelector('.job:has(progress[value])')?.textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
      return texts;
    });
    await app.id('run').click();
    await page.getByText('Testing…').waitFor();
    expect(String(await progressTexts.jsonValue())).toContain('Getting ready');
    await app.button('Stop').press('Enter');
    await expect(code.heading).toHaveText('Stopped.');
    await expect(code.verdict).not.toHaveAttribute('data-verdict');
    await expect(code.verdict).toBeFocused();
    await code.check('mine.py', RIGHT);
    await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
  });

  test('what a real judge would reject is accepted with a finding, and fails when strict', async ({
    page,
    app,
    code,
  }) => {
    await app.open('#/duel/code');
    await code.check('mine.py', `print("Enter N:")\n${RIGHT}`);
    await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
    await expect(code.verdict).toContainText('a real judge would reject this');
    await page.getByLabel('as strict as a real judge').check();
    await expect(code.verdict).toHaveAttribute('data-verdict', 'wrong');
    await expect(code.verdict).toHaveAttribute('data-topic', 'output');
    await expect.poll(() => app.params().exact).toBe('1');
    await page.reload();
    await app.run();
    await expect(code.verdict).toHaveAttribute('data-verdict', 'wrong');
  });

  test('nothing is loaded before Code, and code from a link or a file waits for Run', async ({ page, app, code }) => {
    const loaded = [];
    page.on('request', (request) => loaded.push(...(request.url().match(/lab\/.*/) ?? [])));
    await app.open('#/');
    await app.go('#/duel');
    expect(loaded).toEqual([]);
    await app.go(link('duel/code', { language: 'python', source: RIGHT }));
    await code.shows(RIGHT);
    await app.upload(['theirs.py', ROUNDS]);
    await code.shows(ROUNDS);
    await page.reload();
    await code.shows(ROUNDS);
    expect([...new Set(loaded)]).toEqual(['lab/editor.js']);
    await expect(code.rungs('unknown')).toHaveCount(8);
  });

  test('when presenting at 1024×768, the finding and both runs need no scrolling', async ({ page, app, code }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open('#/duel/code');
    await code.check('mine.py', THROUGH_THE_WALL);
    await app.button('Present').click();
    await expect(page.locator('.presenting .replay')).toBeVisible();
    const overflow = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    await expect.poll(() => page.locator('.panel').evaluate(overflow)).toEqual([0, 0]);
  });

  test('a result passes axe, and fits a phone and a small screen', async ({ page, app, code }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open('#/');
    for (const [game, name, source] of [
      ['duel', 'mine.py', ROUNDS],
      ['duel', 'mine.py', `print("N:")\n${RIGHT}`],
      ['duel', 'mine.c', 'int main(void) {\n    a = 1;\n    b = 2；\n}'],
      ['zombies', 'mine.c', `#define WRONG\n${GREEDY}`],
    ]) {
      await app.go(`#/${game}/code`);
      await code.check(name, source);
      for (const [width, colorScheme] of [
        [360, 'light'],
        [1024, 'dark'],
      ]) {
        await page.setViewportSize({ width, height: 768 });
        await page.emulateMedia({ colorScheme });
        // At the fold, the sticky timeline lies over whatever is there.
        await page.evaluate(() => document.querySelector('.replay')?.scrollIntoView());
        await app.expectAccessible(`${game} ${name} at ${width}`);
        const overflow = (box) => box.scrollWidth - box.clientWidth;
        for (const box of ['html', '.panel']) expect.soft(await page.locator(box).evaluate(overflow), box).toBe(0);
      }
    }
  });
});

test.describe('with no compiler', () => {
  const inPython = (source) => (input) => execFileSync('python3', ['-c', source], { input, encoding: 'utf8' });

  test('the page alone says what is missing, keeps a draft, and checks by hand', async ({ page, app, code }, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    copyFileSync('dist/index.html', info.outputPath('index.html'));
    await page.goto(`${pathToFileURL(info.outputPath('index.html'))}#/duel/code`);
    const missing = page.locator('.unavailable');
    await expect(missing).toContainText('folder “lab”');
    await code.editor.fill('int main() {}');
    await app.id('run').click();
    await expect(missing).toContainText('lab/runner.js is missing');
    await app.expectAccessible('the page alone');
    await code.byHand(inPython(THROUGH_THE_WALL));
    for (const reloads of [false, true]) {
      if (reloads) await page.reload();
      await expect(code.verdict).toHaveAttribute('data-topic', 'wall');
      await expect(code.editor).toHaveValue('int main() {}');
      await expect(app.sentence).toContainText('Your Z goes from 18 to 20.');
    }
    await app.button('Start again').click();
    await code.byHand(inPython(RIGHT));
    await expect(code.rungs('sampled')).toHaveCount(8);
    expect(app.errors.splice(0).filter((error) => !error.includes('ERR_FILE_NOT_FOUND'))).toEqual([]);
  });

  test('a browser that blocks workers says so, and offers the checks by hand', async ({ page, app, code }) => {
    await page.addInitScript(() => {
      window.Worker = function Blocked() {
        throw new DOMException('no', 'SecurityError');
      };
    });
    await app.open('#/zombies/code');
    await app.id('run').click();
    await expect(page.locator('.unavailable')).toContainText('This browser cannot run the compilers');
    expect(String((await app.download('Download lib1859.py')).bytes)).toContain('def You_Choose');
    await code.byHand(() => 'START\nPICK 5\nPICK 5\n');
    await expect(code.verdict).toHaveAttribute('data-topic', 'calls');
    await app.button('Back one').click();
    await expect(page.getByLabel('Paste what it printed')).toHaveValue('START\nPICK 5\nPICK 5\n');
  });
});

test('links that hold an output or a log still show what is wrong with it', async ({ page, app }) => {
  await app.open('#/duel/code?out=X+11+54+Z+10+51');
  await app
    .button(/See the first difference/)
    .first()
    .click();
  await expect(page.locator('.duel-stage')).toContainText('Your program: Turns before the wall');
  await app.open(link('duel/code', { log: 'X 8 100 Z 12 100\nX 9 100 Z 13 100' }));
  await expect(page.locator('main')).toContainText(/step 2/i);
  await app.open('#/iq/code?out=IQDEFEND1IQIQDEFEND2IQIQATTACK3+MING');
  await expect(page.locator('.verdict .good')).toBeVisible();
});

test('in the editor every key types, Tab indents, and Esc lets the keyboard out', async ({ page, app, code }) => {
  await app.open('#/duel/code');
  await code.write('a');
  await app.press('Tab', 'p', 'd', '?');
  await code.shows('a   pd?');
  await app.press('Escape', 'Tab');
  await expect(page.getByLabel('as strict as a real judge')).toBeFocused();
});
