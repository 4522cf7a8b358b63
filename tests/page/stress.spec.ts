import { expect, link, test } from './helpers.ts';

for (const seed of [1, 2]) {
  test(`2,500 random actions leave no error and nothing stuck (seed ${seed})`, { tag: '@extra' }, async ({
    page,
    app,
  }) => {
    test.slow();
    await app.open();
    const routes = await page.evaluate(async (seed) => {
      let state = seed;
      const any = (items) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return items[Math.floor((state / 2 ** 32) * items.length)];
      };
      // What would leave the page, or wait for a person.
      window.print = HTMLInputElement.prototype.click = HTMLAnchorElement.prototype.click = () => {};
      const KEYS = [
        'ArrowRight',
        'ArrowRight',
        'ArrowLeft',
        'PageDown',
        'Home',
        'End',
        'Escape',
        ...' n[+-rpd?1237hutgfb',
      ];
      const TEXTS = [
        '',
        '0',
        '1',
        '2',
        '5',
        '13',
        '99',
        '-1',
        '1e9',
        '７',
        '<b>',
        'IQ IQ ATTACK1',
        '2\n1 2\n3 4',
        '9 X 1 9 9 9 Z 2 9 9 9',
        'X 11 54 Z 10 51',
        '#/iq?at=3',
      ];
      const fire = (element, type) =>
        element.dispatchEvent(new (type === 'click' ? MouseEvent : Event)(type, { bubbles: true, cancelable: true }));
      const seen = new Set();
      for (let i = 0; i < 2500; i++) {
        const scope = document.querySelector('dialog[open]') ?? document;
        const target = any([
          ...scope.querySelectorAll(
            'button:not(.erases), a, [role=button], select, textarea, input:not([hidden], [readonly]), summary, .drawing > svg',
          ),
        ]);
        if (any([0, 1, 1, 1]) === 0) {
          document.querySelector('dialog[open]')?.close();
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key: any(KEYS), bubbles: true }));
        } else if (target.matches('select, textarea, input:not([type=checkbox])')) {
          target.value = target.options ? any([...target.options]).value : any(TEXTS);
          fire(target, 'input');
          fire(target, 'change');
          if (any([0, 1])) target.form?.requestSubmit();
        } else fire(target, 'click');
        await new Promise((next) => (i % 8 ? setTimeout(next) : requestAnimationFrame(next)));
        if (!document.querySelector('main')?.textContent) throw new Error(`blank after action ${i}`);
        seen.add(document.querySelector('.top-bar [aria-current]').hash);
      }
      return seen.size;
    }, seed);
    expect(routes).toBe(6);
    await app.press('Escape', 'Escape');
    await app.go('#/zombies?lang=en&seat=you');
    await app.id('pick-1').click();
    await app.id('pick-2').click();
    await expect(app.id('score-you')).toHaveText('10');
  });
}

test('after a trap the page says so and recovers the game', async ({ page, app }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const { instance, module } = await instantiate(...args);
      const follow = (...values) => {
        if (window.trap) throw new WebAssembly.RuntimeError('unreachable');
        return instance.exports.zombiesgame_follow(...values);
      };
      return { module, instance: { exports: { ...instance.exports, zombiesgame_follow: follow } } };
    };
  });
  await app.open('#/zombies');
  await app.id('pick-2').click();
  await page.evaluate(() => (window.trap = true));
  await app.id('pick-3').click();
  await expect(app.alert).toContainText('has started again');
  await app.id('pick-3').click();
  await expect(app.id('score-you')).toHaveText('7');
  // The reload may come before the browser has reported the trap itself.
  expect(app.errors.splice(0).filter((error) => !error.includes('unreachable'))).toEqual([]);
});

test('markup in an input, a link or a file name shows as text', async ({ page, app }) => {
  const markup = '<img src=x onerror=x()>';
  await app.open(link('duel', { in: `${markup}\n1 X 1 1 1 1 Z 2 1 1 1` }));
  await expect(page.locator('.notes')).toContainText(markup);
  await app.go(link('zombies', { seat: markup }));
  await expect(app.alert).toContainText(markup);
  await app.button('Close').click();
  await app.upload([markup, '1 x']);
  await expect(app.alert).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});
