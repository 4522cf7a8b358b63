/** A run with checks, whose output is shown as it is printed. */
export const requestOf = (input) => ({
  input,
  isLive: false,
  inputFile: 'in.txt',
  hasStdin: true,
  limits: { timeMs: 2000, memoryMib: 256, outputBytes: 1 << 20 },
  isOptimised: false,
  environment: [['LEITAI_IS_WATCHED', 1]],
});

/** Gives the page a global `runner`, which is that pack's exports. */
export async function loadRunner(page) {
  if (await page.evaluate(() => 'runner' in globalThis)) return;
  await page.evaluate(() => void Object.assign(globalThis, { leitaiPacks: globalThis.leitaiPacks ?? {} }));
  await page.addScriptTag({ url: 'lab/runner.js' });
  await page.evaluate(() => void Object.assign(globalThis, { runner: leitaiPacks.runner() }));
}

/** Follows a program with the pack `runner`, outside any game. It has the first few hundred snapshots. */
export async function traceOf(page, language, text, input = '') {
  await loadRunner(page);
  return page.evaluate(
    async ([source, request]) => {
      const control = new AbortController();
      const { build, program } = await runner.build(source, () => {}, control.signal);
      if (!program) throw new Error(JSON.stringify(build));
      const { lines, snapshots, ...rest } = await runner.traceRun(program, request);
      await snapshots.fetchAround(400);
      await snapshots.fetchAround(0);
      control.abort();
      const first = [...lines.subarray(0, 800)];
      return { ...rest, count: lines.length, lines: first, snapshots: first.map((_, at) => snapshots.at(at)) };
    },
    [{ game: 'duel', language, text }, requestOf(input)],
  );
}
