// Code keeps what a student typed, and opens and saves their files.
import { MARKUP, RIGHT, test } from './code.ts';
import { expect, link, PAGE } from './helpers.ts';

test.describe('a draft', () => {
  test('survives a reload at once, another language and another game', async ({ page, app, code }) => {
    await app.open('#/duel/code');
    await code.write('// duel');
    await page.reload();
    await code.shows('// duel');
    await code.language.selectOption('python');
    await code.write('# duel');
    await app.go('#/iq/code');
    await expect(code.editor).toContainText('string hong;');
    await app.go('#/duel/code');
    await code.shows('# duel');
    await code.language.selectOption('cpp');
    await page.locator('.tools select').selectOption('zh-Hans');
    await code.shows('// duel');
  });

  test('is the same in two tabs', async ({ context, app, code }) => {
    await app.open('#/duel/code');
    await code.write('// one');
    const other = await context.newPage();
    await other.goto(`${PAGE}#/duel/code`);
    await expect(other.locator('.cm-content')).toHaveText('// one');
    await other.locator('.cm-content').press('End');
    await other.keyboard.type(' two');
    await code.shows('// one two');
  });

  test('comes back by Undo after a file, a link or the starter, and by Versions after a reload', async ({
    page,
    app,
    code,
  }) => {
    await app.open('#/duel/code');
    await code.write('// mine');
    for (const replace of [
      () => app.upload(['theirs.cpp', '// theirs']),
      () => app.go(link('duel/code', { source: '// linked' })),
      async () => {
        await app.button('Versions').click();
        await app.button('Go back to the starter code').click();
      },
      async () => {
        await app.button('Versions').click();
        await app.button('Not met struct yet? Start without it').click();
      },
    ]) {
      await replace();
      await expect(code.editor).not.toContainText('// mine');
      await page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
      await code.shows('// mine');
    }
    await app.upload(['theirs.cpp', MARKUP]);
    await code.shows(MARKUP);
    await page.reload();
    await app.button('Versions').click();
    await app.expectAccessible('versions');
    await page.locator('.version', { hasText: '// mine' }).getByRole('button').click();
    await code.shows('// mine');
  });

  test('can begin from a starter without struct, which is offered until then', async ({ page, app, code }) => {
    await app.open('#/duel/code');
    const offer = app.button('Not met struct yet? Start without it');
    await offer.click();
    await page.keyboard.type('x_cell++;');
    await expect(code.editor).toContainText(/play the n steps here\.\s*x_cell\+\+;/);
    await expect(code.editor).not.toContainText('struct');
    await expect(offer).toHaveCount(0);
    await code.language.selectOption('python');
    await expect(code.editor).toContainText('input()');
    await expect(offer).toHaveCount(0);
  });

  test('stays when a program in another language is pasted', async ({ app, code }) => {
    await app.open('#/duel/code');
    await code.write('// mine');
    await app.pauseClock();
    await code.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, RIGHT);
    await expect(code.language).toHaveValue('python');
    await code.shows(RIGHT);
    await expect(code.editor).toBeFocused();
    await code.language.selectOption('cpp');
    await code.shows('// mine');
  });

  test('that the browser will not store is said to be at risk', async ({ page, app, code }) => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await app.open('#/duel/code');
    await code.write('// mine');
    await expect(app.alert).toContainText('would not save your latest work');
    expect(await app.download('Save')).toEqual({ name: 'duel.cpp', bytes: Buffer.from('// mine') });
  });

  test('goes in Share’s link, unless it is the starter', async ({ page, app, code }) => {
    const shared = async () => {
      await app.button('Share').click();
      const address = await page.getByLabel('Link to what is on screen').inputValue();
      await app.press('Escape');
      return new URL(address).hash;
    };
    await app.open('#/duel/code');
    await expect(code.editor).toContainText('struct Hero');
    expect(await shared()).not.toContain('source');
    await app.upload(['mine.py', RIGHT]);
    await code.shows(RIGHT);
    const hash = await shared();
    await app.forget();
    await app.open(hash);
    await code.shows(RIGHT);
  });
});

test.describe('files', () => {
  test('a file is saved as it came, or says why not', async ({ page, app, code }) => {
    await app.open('#/duel/code');
    for (const [name, text, hex] of [
      ['gbk.cpp', '// 计算两人的攻击力\n', '2f2f20bcc6cbe3c1bdc8cbb5c4b9a5bbf7c1a60a'],
      ['big5.c', '// 計算兩人的攻擊力\n', '2f2f20ad70bae2a8e2a448aabaa7f0c0bba44f0a'],
    ]) {
      const bytes = Buffer.from(hex, 'hex');
      await app.upload([name, bytes]);
      await code.shows(text);
      await page.reload();
      expect(await app.download('Save')).toEqual({ name, bytes });
    }
    await code.write('// 🙂');
    expect(await app.download('Save')).toEqual({ name: 'big5.c', bytes: Buffer.from('// 🙂') });
    await expect(app.alert).toContainText('big5.c was saved in UTF-8');
    const [wide, marked] = ['utf16le', 'utf8'].map((encoding) => ({
      name: `${encoding}.py`,
      bytes: Buffer.from(`\ufeff# ${encoding}\r\n`, encoding),
    }));
    for (const file of [wide, marked]) {
      await app.upload([file.name, file.bytes]);
      await code.shows(`# ${file.name.replace('.py', '')}\n`);
      expect(await app.download('Save')).toEqual(file);
    }
    await app.button('Undo').first().click();
    expect(await app.download('Save')).toEqual(wide);
  });

  test('of a project dropped on the editor, the program opens', async ({ page, app, code }) => {
    await app.open('#/duel/code');
    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      for (const [name, text] of Object.entries({ 'in.txt': '1', 'pch.cpp': '//', 'main.cpp': '// the program' }))
        data.items.add(new File([text], name));
      return data;
    });
    await code.editor.dispatchEvent('drop', { dataTransfer });
    await code.shows('// the program');
  });

  test('what is too long, or no source, is refused by name, and the draft stays', async ({ app, code }) => {
    await app.open('#/duel/code');
    await code.write('// mine');
    for (const [name, size, cause] of [
      ['long.cpp', 256 * 1024 + 1, '256 KiB'],
      ['huge.cpp', 3e6, '256 KiB'],
      [`${MARKUP}.exe`, 9, 'not a program’s source'],
    ]) {
      await app.upload([name, '/'.repeat(size)]);
      await expect(app.alert).toContainText(name);
      await expect(app.alert).toContainText(cause);
    }
    await code.shows('// mine');
    await app.upload(['full.cpp', '// abcd\n'.repeat(32 * 1024)]);
    await expect(code.editor).toContainText('// abcd');
    await code.editor.press('/');
    await app.id('run').click();
    await expect(app.alert).toContainText('256 KiB');
  });
});
