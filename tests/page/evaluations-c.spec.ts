// What a C or C++ run says of its own statements, against marks in the source, its snapshots, and native g++.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, SAMPLE, STILL_VIEW, shareOnePage, test } from './helpers.ts';
import { loadRunner, requestOf } from './tracing.ts';

shareOnePage();
test.beforeEach(({ app, page }) => app.open(STILL_VIEW).then(() => loadRunner(page)));

const ORIGINS = readFileSync('tests/values/origins.cpp', 'utf8');
const INPUTS = { duel: SAMPLE, iq: 'IQATTACK1IQIQATTACK2IQIQATTACK2\n', zombies: '3\n4 2 1\n3 1 2\n5 3 1\n' };
/** So many entries of each program are looked at in the sweep. */
const SWEPT = 1200;

/** Traces a program, and gives the way to ask about it. Returns undefined if it does not build. */
async function traced(page, source, input, limit = SWEPT) {
  const request = { ...requestOf(input), isLive: source.game === 'zombies' };
  const trace = await page.evaluate(
    async ([source, request, limit]) => {
      globalThis.program?.close();
      globalThis.program = (await runner.build(source, () => {}, new AbortController().signal)).program;
      const trace = await globalThis.program?.follow({ request, limit });
      const [lines, printed] = [trace?.entries.map((entry) => entry % 2 ** 18), trace?.prints.map(([, text]) => text)];
      return trace && { count: lines.length, lines: [...lines.subarray(0, 5000)], printed: printed.join('') };
    },
    [{ game: 'duel', ...source }, request, limit],
  );
  const ask = async (question) => {
    const { statements, evaluations } = await page.evaluate((asked) => program.ask(asked), { request, question });
    return evaluations.map((evaluation) => ({ ...statements[evaluation.statement], ...evaluation }));
  };
  return trace && { ...trace, ask };
}

const textOf = (value) => (value?.items ? value.around.join(value.items.map(textOf).join(', ')) : (value ?? '?'));
const leavesOf = (value) => value?.items?.flatMap(leavesOf) ?? [value];
const operandsOf = ({ pieces }) => pieces.filter((piece) => typeof piece !== 'string');
const filled = ({ pieces }, write = ({ value }) => textOf(value)) =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : write(piece))).join('');

test('each statement has the operands, sources and results that origins.cpp marks', async ({ page }) => {
  const { ask, count, lines, printed } = await traced(page, { language: 'cpp', text: ORIGINS }, '3 50 40\n');
  const all = await ask({ about: 'entries', from: 0, to: count });
  const sources = ORIGINS.split('\n');
  const nameOf = (id) => sources[all[id]?.line - 1]?.match(/\/\/ is (\w+)/)?.[1];
  const described = (evaluation) => {
    const text = filled(
      evaluation,
      ({ value, setBy }) => textOf(value) + (setBy === undefined ? '' : `@${nameOf(setBy)}`),
    );
    const results = evaluation.results.map(([name, value]) => `${name} ${textOf(value)}`).join(', ');
    const outcome = results || JSON.stringify(evaluation.outcome ?? evaluation.printed);
    return `${text.replace(/ \/\/.*\s+/, ' ')}${outcome ? ` => ${outcome}` : ''}${evaluation.readsInput ? ' (read)' : ''}`;
  };
  for (const [index, source] of sources.entries()) {
    const marks = source.match(/\S +\/\/ (?:is \w+: |(?!is ))(.*)/)?.[1].split(' | ') ?? [];
    expect.soft(all.filter(({ line }) => line === index + 1).map(described)).toEqual(expect.arrayContaining(marks));
  }

  const setterOf = async (depth, name, ...path) =>
    nameOf((await ask({ about: 'variable', at: count - 1, depth, name, path }))[0]?.id);
  const asked = [['x', 1], ['x', 3], ['x'], ['v', 0], ['v', 2], ['votes', 1], ['copy', 1], ['idle']];
  const setters = [];
  for (const place of asked) setters.push(await setterOf(1, ...place));
  expect(setters).toEqual(['input', 'heal', 'heal', 'first', 'swap', 'vote', 'made', undefined]);
  expect([await setterOf(0, 'stack_', 0), await setterOf(0, 'stack_', 1)]).toEqual(['push', 'globals']);

  const turn = all.find((evaluation) => filled(evaluation) === 'd = -7;');
  const halved = all.find(({ id }) => nameOf(id) === 'halved');
  expect([filled(all[turn.allowedBy]), all[turn.allowedBy].statement]).toEqual(['20 > 19', turn.guard]);
  expect(all[halved.allowedBy].calls).toEqual(['hurt', 'half']);
  const jump = all.find((evaluation) => filled(evaluation) === 'break;');
  expect([jump.kind, jump.skipsTo]).toEqual(['jump', jump.line + 1]);

  expect(printed).toBe('11 100\nMing1\n18小明7');
  const [printer] = await ask({ about: 'printed', index: printed.length - 1 });
  expect([printer.printed, lines[printer.at]]).toEqual(['小明7', printer.line]);
});

test('the end of a run of a million lines can be followed back', async ({ page }) => {
  const [text, input] = [readFileSync('www/games/duel/solution.cpp', 'utf8'), '45000\nX 7 0 0 100\nZ 10 0 0 100\n'];
  const { ask, count, printed } = await traced(page, { language: 'cpp', text }, input, 1_200_000);
  const [printer] = await ask({ about: 'printed', index: 2 });
  const [cell] = operandsOf(printer);
  const [setter] = await ask({ about: 'evaluation', id: cell.setBy });
  expect([cell.value, setter.results]).toEqual([printed.split(' ')[1], [['cell', cell.value]]]);
  expect([count > 1e6, count - setter.at < 40]).toEqual([true, true]);
  expect(await ask({ about: 'evaluation', id: 1e7 })).toEqual([]);
});

/** A C++ expression that holds if the evaluation is right, provided that all of its operands are numbers. */
function claimOf(evaluation) {
  const { outcome, results } = evaluation;
  const text = filled(evaluation, ({ value }) => `(${textOf(value)})`);
  const sum = text.match(/^(?:int |double )?[\w.]+ = ([^,]*);$/)?.[1];
  if (/[a-z_?"[{→]|\+\+|--/i.test((sum ?? text).replace(/'.'|true|false/g, '')) || /\/\//.test(text)) return [];
  if (!sum) return outcome === undefined || !/\d|'/.test(text) ? [] : `bool(${text}) == ${outcome}`;
  const result = results[0]?.[1];
  return /\./.test(result) ? `std::abs((${sum}) - ${result}) < 1e-4` : `decltype(${result})(${sum}) == ${result}`;
}

for (const [game, input] of Object.entries(INPUTS)) {
  test(`in beginners' programs for ${game}, values lead to what set them, and sums agree with g++`, async ({
    page,
  }, info) => {
    test.slow();
    const paths = readdirSync('tests/programs', { recursive: true }).filter((path) =>
      RegExp(`${game}.*\\.c(pp)?$`).test(path),
    );
    const [claims, faults] = [new Map(), []];
    for (const path of paths) {
      const text = readFileSync(`tests/programs/${path}`, 'utf8');
      const run = await traced(page, { game, language: path.split('.').at(-1), text }, input);
      const all = (await run?.ask({ about: 'entries', from: 0, to: run.count })) ?? [];
      const byId = new Map(all.map((evaluation) => [evaluation.id, evaluation]));
      for (const evaluation of all) {
        const { id, at, line, lastLine, kind, guard, allowedBy, outcome } = evaluation;
        const note = (fault) => faults.push(`${path}:${line} ${filled(evaluation)}: ${fault}`);
        for (const { text, value, setBy } of operandsOf(evaluation)) {
          const setter = byId.get(setBy);
          const isWhole = typeof value !== 'string' || /^["&]/.test(value);
          // A statement that sets one thing twice leaves only the second value.
          if (isWhole || !setter || setter.kind === 'jump' || setter === evaluation) continue;
          const left = setter.results.flatMap(([, result]) => leavesOf(result));
          // A character of a string, or an item that is not among those shown, cannot be looked for.
          const isPart = /\\"|"more"/.test(JSON.stringify(setter.results));
          if (!left.includes(value) && !isPart) note(`${text} is not what line ${setter.line} left`);
        }
        if (/leitai/i.test(filled(evaluation))) note('it is not the text that was written');
        if (kind === 'plain' && evaluation.function && !(line <= run.lines[at] && run.lines[at] <= lastLine))
          note('it ends on another line');
        if (guard !== undefined && !(allowedBy < id && byId.get(allowedBy)?.statement === guard))
          note('its guard has not run');
        for (const claim of [claimOf(evaluation)].flat()) claims.set(claim, `${path}:${line}`);
        if (
          kind === 'condition' &&
          outcome === undefined &&
          at < run.count - 2 &&
          !text.split('\n')[line - 1].includes('switch')
        )
          note('it has no outcome');
      }
      if (run && run.count < SWEPT)
        expect.soft(all.map(({ printed }) => printed ?? '').join('').length, path).toBe(run.printed.length);
    }
    expect([...new Set(faults)].slice(0, 20)).toEqual([]);
    expect(claims.size).toBeGreaterThan(40);
    const checks = [...claims].map(
      ([claim, place]) => `if (!(${claim})) puts(${JSON.stringify(`${place} ${claim}`)});`,
    );
    const program = info.outputPath('claims');
    execFileSync('g++', ['-w', '-x', 'c++', '-', '-o', program], {
      input: `#include <cmath>\n#include <cstdio>\nint main() {\n${checks.join('\n')}\n}`,
    });
    expect(execFileSync(program, { encoding: 'utf8' })).toBe('');
  });
}
