import { expect, test } from './helpers.ts';

/** Counts the audio contexts made and the tones started. */
async function listen(page) {
  await page.addInitScript(() => {
    window.heard = { contexts: 0, tones: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.contexts++;
      }
      createOscillator() {
        heard.tones++;
        return super.createOscillator();
      }
    };
  });
  return () => page.evaluate(() => heard);
}

test('no sound is made until it is switched on, and the choice is kept', async ({ app, page }) => {
  const heard = await listen(page);
  await app.open('#/duel?at=1');
  await app.pauseClock();
  await app.press('ArrowRight');
  await page.clock.runFor(3000);
  expect(await heard()).toEqual({ contexts: 0, tones: 0 });
  await app.button('Turn sound on').click();
  expect((await heard()).tones).toBeGreaterThan(0);
  await page.clock.resume();
  await page.reload();
  await app.button('Turn sound off').waitFor();
  await app.press('m');
  await app.button('Turn sound on').waitFor();
  expect(await heard()).toEqual({ contexts: 0, tones: 0 });
});
