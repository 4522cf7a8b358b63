// The wasm by itself, in the browser, through the same glue that the page uses.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { boardText, mb, median, ms, type Row, times } from './measure.ts';

type Core = typeof import('../www/generated/core/leitai.js');

async function measure({ glue, wasm, small, large }: Record<'glue' | 'wasm' | 'small' | 'large', string>) {
  const fresh = async () => {
    const core: Core = await import(URL.createObjectURL(new Blob([glue], { type: 'text/javascript' })));
    const { memory } = await core.default({
      module_or_path: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)),
    });
    return { core, memory };
  };
  const timed = (work: () => unknown) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const ours = (core: Core, text: string) => {
    const game = core.ZombiesGame.fromText(text, '');
    const { target } = game.follow('', 'you', 'best');
    game.free();
    return target;
  };
  const plain = (text: string) => {
    const [first, ...rows] = text.trim().split('\n');
    const totals = new Float64Array(Number(first));
    rows.forEach((row, i) => {
      row
        .split(' ')
        .map(Number)
        .forEach((cell, j) => {
          totals[i] = (totals[i] ?? 0) + cell;
          totals[j] = (totals[j] ?? 0) + cell;
        });
    });
    return totals.sort().reduce((rest, total) => total - rest, 0) / 2;
  };

  const { core, memory } = await fresh();
  if (ours(core, small) !== plain(small)) throw new Error('The baseline and the wasm disagree.');
  const smallMemory = memory.buffer.byteLength;
  const rounds: number[][] = [];
  for (let i = 0; i < 15; i++) {
    // A pause lets the optimised wasm arrive, as it does in use.
    await new Promise((resume) => setTimeout(resume, 50));
    rounds.push([timed(() => ours(core, small)), timed(() => plain(small)), timed(() => ours(core, large))]);
  }
  const largeMemory = memory.buffer.byteLength;

  const { core: other } = await fresh();
  const variants = Array.from(
    { length: 216 },
    (_, i) =>
      `defend1-cost:${i % 3},defend2-cost:${Math.floor(i / 3) % 3},attack1-cost:${1 + (Math.floor(i / 9) % 3)},attack2-cost:${2 + 3 * (Math.floor(i / 27) % 2)},defence-cost:${i % 108 < 54 ? 'always' : 'on-block'},cover:${i < 108 ? 'and-lower' : 'own-level'}`,
  );
  const solves = variants.map((rules) =>
    timed(() =>
      new other.IqGame('', { rules, solverSeed: 1, comparedRules: undefined, comparedLog: undefined }).free(),
    ),
  );
  return { rounds, smallMemory, largeMemory, solves };
}

export async function coreRows(page: Page): Promise<Row[]> {
  const { rounds, smallMemory, largeMemory, solves } = await page.evaluate(measure, {
    glue: readFileSync('www/generated/core/leitai.js', 'utf8'),
    wasm: readFileSync('www/generated/core/leitai_bg.wasm', 'base64'),
    small: boardText(1000),
    large: boardText(3163),
  });
  const [ours = 0, plain = 0, large = 0] = [0, 1, 2].map((i) => median(rounds.map((round) => round[i] ?? Number.NaN)));
  const worst = Math.max(...solves);
  return [
    {
      what: 'Text of a 1000×1000 board to K, in the browser',
      ours: `${ms(ours)}: ${times(plain / ours)} faster`,
      baseline: `\`split\` and \`Number\`: ${ms(plain)}`,
      target: '6× faster',
      holds: plain / ours >= 6,
    },
    {
      what: 'The same at N = 3163, with wasm memory',
      ours: `${ms(large)}, ${mb(largeMemory)}: ${times(large / ours)} and ${times(largeMemory / smallMemory)}`,
      baseline: `N = 1000: ${ms(ours)}, ${mb(smallMemory)}`,
      target: '12× each',
      holds: large / ours <= 12 && largeMemory / smallMemory <= 12,
    },
    {
      what: `Solving the IQ game, ${solves.length} sets of rules`,
      ours: `median ${ms(median(solves))}, worst ${ms(worst)}`,
      baseline: '',
      target: '50 ms',
      holds: worst < 50,
    },
  ];
}
