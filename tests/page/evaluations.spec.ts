// What a Python run says of its own statements, against marks in the source, its snapshots, and native Python.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, SAMPLE, STILL_VIEW, shareOnePage, test } from './helpers.ts';
import { loadRunner, requestOf } from './tracing.ts';

shareOnePage();
test.beforeEach(({ app, page }) => app.open(STILL_VIEW).then(() => loadRunner(page)));

const DUELS = 'tests/programs/blind/duel';
const IDIOMS = readFileSync('tests/origins/idioms.py', 'utf8');

/** Traces a program, and gives the way to ask about it. */
async function traced(page, text, input = '') {
  const count = await page.evaluate(
    async ([text, request]) => {
      globalThis.program?.close();
      const source = { game: 'duel', language: 'python', text };
      globalThis.program = (await runner.build(source, () => {}, new AbortController().signal)).program;
      globalThis.run = await runner.traceRun(program, request);
      return run.lines.length;
    },
    [text, requestOf(input)],
  );
  const ask = async (question) => {
    const { statements, evaluations } = await page.evaluate((asked) => run.ask(asked), question);
    return evaluations.map((evaluation) => ({ ...statements[evaluation.statement], ...evaluation }));
  };
  return { count, ask, all: await ask({ about: 'entries', from: 0, to: count }) };
}

const operandsOf = ({ pieces }) => pieces.filter((piece) => typeof piece !== 'string');
const filled = ({ pieces }) => pieces.map((piece) => piece.value ?? piece).join('');

test('each operand is traced to the line that set it', async ({ page }) => {
  const { all, ask, count } = await traced(page, IDIOMS, '3 4\n');
  const lines = IDIOMS.split('\n');
  const nameOf = (id) => lines[all[id].line - 1].match(/# is: (\w+)/)?.[1];
  for (const [index, line] of lines.entries()) {
    const expected = line.match(/# from: (.*)/)?.[1];
    const evaluation = all.findLast(({ line }) => line === index + 1);
    const setters = expected && operandsOf(evaluation).map(({ setBy }) => nameOf(setBy));
    expect.soft(setters?.join(' '), line).toBe(expected);
  }
  const setterOf = async (name, ...path) =>
    nameOf((await ask({ about: 'variable', at: count - 1, depth: 0, name, path }))[0].id);
  const asked = [['n'], ['grid', 1, 0], ['grid', 0, 0], ['ages', 2], ['z', 0], ['z', 1], ['seen', 1], ['total']];
  expect((await Promise.all(asked.map((place) => setterOf(...place)))).join(' ')).toBe(
    'input row grid key class hurt add global',
  );
  expect(all.filter(({ readsInput }) => readsInput).map(({ id }) => nameOf(id))).toEqual(['input']);

  const printed = await page.evaluate(() => run.printed);
  const native = execFileSync('python3', ['-c', IDIOMS], { input: '3 4\n', cwd: test.info().project.outputDir });
  expect(printed).toBe(`${native}-1`);
  expect(all.map((evaluation) => evaluation.printed ?? '').join('')).toBe(printed);
  expect((await ask({ about: 'printed', index: printed.length - 1 }))[0].printed).toBe('-1');
});

test('conditions and sums with their values filled in give the same under native Python', async ({ page }) => {
  const claims = [];
  for (const file of readdirSync(DUELS).filter((name) => name.endsWith('.py'))) {
    const { all } = await traced(page, readFileSync(`${DUELS}/${file}`, 'utf8'), SAMPLE);
    for (const evaluation of all) {
      const { pieces, outcome, results } = evaluation;
      const text = pieces.map((piece) => (typeof piece === 'string' ? piece : `(${piece.value})`)).join('');
      const [, sum] = text.match(/^\w+ = (.*)$/) ?? [];
      if (/[a-z_[{]/i.test((sum ?? text).replace(/\b(and|or|not|True|False)\b/g, ''))) continue;
      claims.push(sum ? `(${sum}) == ${results[0][1]}` : outcome === undefined ? '' : `bool(${text}) == ${+outcome}`);
    }
  }
  const input = claims.filter(Boolean).join('\n');
  const check = 'import sys; print([claim for claim in sys.stdin if not eval(claim)])';
  expect(input.split('\n').length).toBeGreaterThan(1000);
  expect(execFileSync('python3', ['-c', check], { input, encoding: 'utf8' })).toBe('[]\n');
});

test('the copy that is asked runs the lines that are stepped, however they are laid out', async ({ page }) => {
  const { all, count } = await traced(page, readFileSync('tests/origins/shapes.py', 'utf8'), '3 4\n');
  const [lines, printed] = await page.evaluate(() => [[...run.lines], run.printed]);
  // Only a loop that a function of the program ends by raising does not end on its own line.
  const elsewhere = all.filter(({ at, line, lastLine }) => lines[at] < line || lines[at] > lastLine);
  expect(elsewhere.map(({ pieces }) => pieces[0])).toEqual(['for things[0].size in ']);
  expect(all.map((evaluation) => evaluation.printed ?? '').join('')).toBe(printed);
  expect([all.at(-1).at, filled(all.at(-1))]).toEqual([count - 1, 'print(missing)']);
});

test('far into a run, an evaluation is as whole as near its start', async ({ page }) => {
  const text = `def twice(k):
    for _ in range(99):
        pass
    return 2 * k
for turn in range(3):
    size = 200 + turn
    for i in range(size):
        half = i / 2
        if i == 150:
            kept = size + twice(half)
            print(kept)
`;
  const { ask, count } = await traced(page, text);
  const [setter] = await ask({ about: 'variable', at: count - 1, depth: 0, name: 'kept', path: [] });
  expect([filled(setter), setter.results]).toEqual(['kept = 202 + 150.0', [['kept', '352.0']]]);
  const byId = async (id) => (await ask({ about: 'evaluation', id }))[0];
  const returned = await byId(operandsOf(setter)[1].setBy);
  expect(filled(await byId(operandsOf(returned)[0].setBy))).toBe('twice(75.0)');
  expect((await byId(returned.allowedBy)).id).toBe(setter.id);
  const guard = await byId(setter.allowedBy);
  expect([filled(guard), filled(await byId(guard.allowedBy))]).toEqual(['150 == 150', 'for i in range(202)']);
  expect(filled((await ask({ about: 'printed', index: 6 }))[0])).toBe('print(351.0)');
  expect(await ask({ about: 'evaluation', id: 1e6 })).toEqual([]);
});
