// The built page, driven by its own events.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { boardText, mb, median, ms, quantile, type Row } from './measure.ts';

const PAGE = pathToFileURL('dist/index.html').href;

export type NewPage = () => Promise<Page>;
type Action = 'pick' | 'zoom' | 'scrub';

async function opened(newPage: NewPage, hash: string, file?: string): Promise<Page> {
  const page = await newPage();
  await page.goto(PAGE + hash);
  await page.getByTestId('position').waitFor();
  if (file)
    await page.getByTestId('file').setInputFiles({ name: 'in.txt', mimeType: 'text/plain', buffer: Buffer.from(file) });
  await page.waitForTimeout(1000);
  return page;
}

/** Acts once a frame. Each cost is the main thread's time from the event until its frame is drawn, less the wait for that frame. */
async function drive(action: Action) {
  const find = <E extends Element>(selector: string) => document.querySelector(selector) as E;
  const type = (box: HTMLInputElement, value: number) => {
    box.value = String(value);
    box.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const act = async (i: number) => {
    if (action === 'scrub') return type(find('[type=range]'), (i * 7919) % 100_000);
    if (action === 'pick') {
      find<HTMLElement>('.zombies-controls button').click();
      await new Promise((next) => setTimeout(next));
      return;
    }
    const canvas = find('canvas');
    const { x, y, width, height } = canvas.getBoundingClientRect();
    // In to the counts and out again, about a wandering point, which pans too.
    const [clientX, clientY] = [x + width * (0.5 + 0.3 * Math.sin(i / 9)), y + height * (0.5 + 0.3 * Math.cos(i / 7))];
    canvas.dispatchEvent(
      new WheelEvent('wheel', { deltaY: i % 120 < 60 ? -32 : 32, clientX, clientY, cancelable: true }),
    );
  };
  const drawn = () => new Promise<void>((done) => requestAnimationFrame(() => setTimeout(done)));
  const costs: number[] = [];
  const began = performance.now();
  for (let i = 0; i < 240; i++) {
    if (action === 'pick') await act(i).then(drawn);
    let frameStart = 0;
    requestAnimationFrame(() => (frameStart = performance.now()));
    const start = performance.now();
    if (action === 'pick') find<HTMLFormElement>('.pick-box').requestSubmit();
    else await act(i);
    // The page renders in a microtask.
    for (let turn = 0; turn < 4; turn++) await Promise.resolve();
    const handled = performance.now() - start;
    await drawn();
    costs.push(handled + performance.now() - frameStart);
  }
  return { costs, rate: 240_000 / (performance.now() - began), position: find('[data-testid=position]').textContent };
}

async function frameRow(what: string, page: Page, action: Action, ends: RegExp): Promise<Row> {
  const { costs, rate, position } = await page.evaluate(drive, action);
  await page.close();
  if (!ends.test(position ?? '')) throw new Error(`${what}: ended at ${position}`);
  const [usual, slow, worst] = [median(costs), quantile(costs, 0.95), Math.max(...costs)];
  if (action === 'pick')
    return {
      what,
      ours: `median ${ms(usual)}, 95% within ${ms(slow)}`,
      baseline: '',
      target: '16 ms',
      holds: slow <= 16,
    };
  return {
    what,
    ours: `${rate.toFixed(0)} frames a second; median ${ms(usual)}, worst ${ms(worst)}`,
    baseline: '',
    target: '60 a second; no task over 50 ms',
    holds: rate >= 57 && worst <= 50,
  };
}

/** The gaps between frames, in milliseconds, for three seconds. */
async function frameGaps(): Promise<number[]> {
  const times: number[] = [];
  while ((times.at(-1) ?? 0) - (times[0] ?? 0) < 3000) times.push(await new Promise<number>(requestAnimationFrame));
  return times.slice(1).map((time, i) => time - (times[i] ?? 0));
}

async function animationRow(newPage: NewPage): Promise<Row> {
  const rates: number[] = [];
  for (const hash of ['#/', '#/duel?at=4&vs=wall:stop', '#/iq', '#/zombies?n=12&kind=digits&seat=watch']) {
    const page = await newPage();
    await page.goto(PAGE + hash);
    await page.locator('.drawing svg').first().waitFor();
    const before = await page.locator('main').innerHTML();
    await page.keyboard.press('k');
    const gaps = await page.evaluate(frameGaps);
    if (before === (await page.locator('main').innerHTML())) throw new Error(`${hash} did not move`);
    rates.push((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap));
    await page.close();
  }
  return {
    what: 'Animations: home, two duels side by side, the IQ game, 12×12 zombies',
    ours: `${rates.map((rate) => rate.toFixed(0)).join(', ')} frames a second`,
    baseline: '',
    target: '60 a second',
    holds: Math.min(...rates) >= 57,
  };
}

/** The wait until a first frame that has the home page's links in it. */
async function opening(newPage: NewPage, address: string): Promise<number> {
  const page = await newPage();
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-testid=position], .problem-card a')) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  // A new browser context is busy for a while with work of its own.
  await page.waitForTimeout(1500);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const [ready] = await Promise.all([page.waitForEvent('console'), page.goto(address)]);
  await page.close();
  return Number(ready.text());
}

async function openingRow(newPage: NewPage): Promise<Row> {
  writeFileSync('target/one-line.html', '<p data-testid="position">Step 0 擂</p>');
  const [waits, floors]: [number[], number[]] = [[], []];
  // In turn, because a shared machine's speed drifts.
  for (let i = 0; i < 21; i++) {
    waits.push(await opening(newPage, PAGE));
    floors.push(await opening(newPage, pathToFileURL('target/one-line.html').href));
  }
  const [ours, floor] = [median(waits), median(floors)];
  return {
    what: 'Opening until the first frame with working controls, CPU slowed 4×',
    ours: `${ms(ours)}: ${(ours / floor).toFixed(1)}×`,
    baseline: `a page of one line: ${ms(floor)}`,
    target: '5×',
    holds: ours <= 5 * floor,
  };
}

async function memoryRow(newPage: NewPage): Promise<Row> {
  const page = await newPage();
  await page.addInitScript(`{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (...args) => instantiate(...args).then((made) => (window.memory = made.instance.exports.memory, made));
  }`);
  await page.goto(`${PAGE}#/zombies`);
  await page.getByTestId('position').waitFor();
  await page.evaluate((board) => Object.assign(window, { board }), boardText(1000));
  const devtools = await page.context().newCDPSession(page);
  const load = async (from: number, to: number) => {
    for (let i = from; i < to; i++) {
      await page.evaluate(`{
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([board.replace(/\\n\\d+/, '\\n${i}'), ${i % 2 ? "'\\n'" : "''"}], 'in.txt'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      }`);
      await page.waitForFunction('location.hash !== window.seen && (window.seen = location.hash)');
    }
    await page.waitForTimeout(2000);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await devtools.send('Runtime.getHeapUsage');
    return { wasm: Number(await page.evaluate('memory.buffer.byteLength')), heap: usedSize + backingStorageSize };
  };
  await page.evaluate('window.seen = location.hash');
  const [early, late] = [await load(0, 50), await load(50, 200)];
  await page.close();
  const shown = ({ wasm, heap }: typeof late) => `wasm ${mb(wasm)}, heap ${mb(heap)}`;
  // One board is 2 MB as cells and 4 MB as text, so a leak would add hundreds.
  const level = late.wasm - early.wasm < 5e6 && late.heap - early.heap < 5e6;
  return {
    what: '200 boards of 1000×1000 dropped on the page',
    ours: shown(late),
    baseline: `after 50: ${shown(early)}`,
    target: 'level off',
    holds: level,
  };
}

export async function pageRows(newPage: NewPage): Promise<Row[]> {
  return [
    await openingRow(newPage),
    await animationRow(newPage),
    await frameRow(
      "A pick and Billy's reply painted, N = 1000",
      await opened(newPage, '#/zombies?n=1000&seed=7'),
      'pick',
      /480/,
    ),
    await frameRow(
      'Zooming and panning, N = 1000',
      await opened(newPage, '#/zombies?n=1000&seed=7&seat=watch&at=400'),
      'zoom',
      /400/,
    ),
    await frameRow(
      'Scrubbing 100,000 duel steps',
      await opened(newPage, '#/duel', '100000 X 2 0 0 100 Z 13 0 0 100'),
      'scrub',
      /92641 \/ 100000/,
    ),
    await frameRow(
      'Scrubbing 100,000 IQ turns',
      await opened(newPage, '#/iq', 'IQ'.repeat(100_000)),
      'scrub',
      /92641 \/ 100000/,
    ),
    await memoryRow(newPage),
  ];
}
