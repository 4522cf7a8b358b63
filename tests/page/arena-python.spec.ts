// Python bots in a ring: their fouls, what they keep and can reach, and stepping through one.
import { expect, STILL_VIEW, shareOnePage, test } from './helpers.ts';
import { house, recordsOf } from './ring.ts';
import { loadRunner } from './tracing.ts';

/** With one line of `top`, the body begins on line 3. */
const inPython = (body, top = '') => ({
  language: 'python',
  text: `${top}\ndef choose(turn, mine, theirs, their_last):\n${body.replace(/^/gm, '    ')}\n`,
});
const GUARD = inPython('return DEFEND1', 'from arena import *');
const HOG = inPython('while True: kept.append(bytearray(10**6))', 'kept = []');

const againstGuard = (page, bots) =>
  recordsOf(
    page,
    bots.map((bot) => [bot, GUARD]),
  );

/** What a bot was asked in a game against the guard in which nobody fouled, and what it chose. */
function callsIn(game) {
  const codes = [...game].filter((_, at) => at % 2 === 0).map(Number);
  const energy = (at) => codes.slice(0, at).filter((code) => code === 1).length;
  return { shown: codes.map((_, at) => [at + 1, energy(at), 0, at && 5]), codes };
}

/** Traces the calls, and gives the variables at the end of the first, and the line that set each of `names`. */
async function stepsOf(page, source, calls, { seed = 1, names = [] } = {}) {
  await loadRunner(page);
  return page.evaluate(
    async ([source, calls, seed, names]) => {
      const control = new AbortController();
      const { program } = await runner.build({ ...source, game: 'arena' }, () => {}, control.signal);
      try {
        const run = await runner.traceBot(program, calls, seed);
        if (!run) return undefined;
        const { lines, ends, snapshots, fault, isCut, loop, printed } = run;
        const at = Math.min(ends[1], 100) - 1;
        await snapshots.fetchAround(at);
        const variables = Object.fromEntries(snapshots.at(at)?.calls.flatMap((call) => call.variables) ?? []);
        const origins = {};
        for (const [name, depth] of names) {
          const answer = await run.ask({ about: 'variable', at, depth, name, path: [] });
          origins[name] = answer ? answer.statements[answer.evaluations[0].statement].line : 'unknown';
        }
        const firstTurn = [...lines.subarray(0, at + 1)];
        return { firstTurn, turns: ends.length - 1, variables, origins, fault, isCut, loop: loop?.lines, printed };
      } finally {
        control.abort();
      }
    },
    [source, calls, seed, names],
  );
}

shareOnePage();
test.beforeEach(({ app }) => app.open(STILL_VIEW));

test('a foul loses each game in which it is made, and has its cause and its line', async ({ page }) => {
  const inTurn2 = (statement) => inPython(`if turn == 2:\n    ${statement}\nreturn "IQ"`, 'import os, time; kept = []');
  const cases = [
    ['return "ATTACK3"', { kind: 'unaffordable', gesture: 'ATTACK3', cost: 3, energy: 1 }],
    ['return "Attack1"', { kind: 'not-a-gesture', text: "'Attack1'" }],
    ['return', { kind: 'not-a-gesture', text: 'None' }],
    ['kept[3] = 1', { end: 'crash', fault: { code: 'index', line: 4 } }],
    ['input()', { end: 'crash', fault: { code: 'end-of-input' } }],
    ['choose(2, 0, 0, "IQ")', { end: 'crash', fault: { code: 'stack' } }],
    ['while True: pass', { end: 'time-limit' }],
    ['sum(range(10**9))', { end: 'time-limit' }],
    ['time.sleep(1)', { end: 'time-limit' }],
    ['while True: print("again " * 100)', { end: 'output-limit' }],
    ['[0] * 10**8', { end: 'memory-limit' }],
    ['while True: kept.append(bytes(10**7))', { end: expect.stringMatching(/^(memory|time)-limit$/) }],
    ['exit()', { end: 'exited' }],
    ['os._exit(3)', { end: 'exited' }],
    ['os.pipe()', { end: 'not-judged', fault: { code: 'unsupported' } }],
  ];
  const records = await againstGuard(
    page,
    cases.map(([statement]) => inTurn2(statement)),
  );
  for (const [at, [statement, cause]] of cases.entries()) {
    const expected = Array.from({ length: 30 }, (_, game) => ({ seat: 0, game, turn: 2, cause, line: 4 }));
    expect(records[at].fouls, statement).toMatchObject(expected);
  }
});

test('a bot that cannot start is told so once, at its line, and a test loop of its own is left alone', async ({
  page,
}) => {
  const cases = [
    ['x = 1\nif x\n    pass', 'colon', 2],
    ['def chose(a, b, c, d): pass', 'no-choose', undefined],
    ['\ndef choose(turn): pass', 'no-choose', 2],
    [`${GUARD.text}1 / 0`, 'divide-by-zero', 4],
    [`${GUARD.text}input()`, 'end-of-input', 4],
    [`${GUARD.text}while True: pass`, 'never-ready', 4],
    [`${GUARD.text}while True: IQ = [IQ] * 999`, 'never-ready', 4],
    [`${GUARD.text}if __name__ == "__main__":\n    input()`, undefined, undefined],
  ];
  await loadRunner(page);
  for (const [text, code, line] of cases) {
    const { build, bot } = await page.evaluate(
      (text) => runner.buildBot({ language: 'python', text }, () => {}, new AbortController().signal),
      text,
    );
    expect([bot.kind, bot.error?.code, bot.error?.line], text).toEqual([code ? 'not-built' : 'python', code, line]);
    expect(build.errors).toEqual(code ? [bot.error] : []);
  }
});

test('globals last one match, through its fouls, unless the interpreter has to be trapped', async ({ page }) => {
  const foulingInGame3 = (statement) =>
    inPython(
      `global games\ngames += turn == 1\nprint(games, turn)\nif games == 3:\n    ${statement}\nreturn "IQ" if games == 30 else "DEFEND1"`,
      'games = 0',
    );
  const spared = ['1 / 0', 'while True: pass', 'print("x" * 10**5)', 'exit()', '[0] * 10**8'].map(foulingInGame3);
  const swallowing = foulingInGame3('while True:\n        try:\n            while True: pass\n        except: pass');
  const [trapped, ...records] = await againstGuard(page, [swallowing, ...spared, spared[0]]);
  for (const { fouls, games } of records) {
    expect(fouls).toMatchObject([{ game: 2, line: 7 }]);
    expect(games.slice(28)).toEqual(['55'.repeat(50), '15'.repeat(50)]);
  }
  expect(trapped.fouls.map(({ game }) => game)).toEqual([2, 5, 8, 11, 14, 17, 20, 23, 26, 29]);
});

test('a bot finds nothing of its opponent, of an earlier match or of the page', async ({ page }) => {
  const imports = 'import builtins, os, random, sys';
  const marking = inPython(
    'builtins.mark = random.mark = sys.modules["mark"] = os.environ["mark"] = "IQ"\nreturn "IQ"',
    `${imports}\nclass Mark: pass`,
  );
  const places = [
    'hasattr(builtins, "mark") or hasattr(random, "mark") or "mark" in sys.modules or "mark" in os.environ',
    'any(kind.__name__ == "Mark" for kind in object.__subclasses__())',
  ];
  const seeking = inPython(`return "ATTACK3" if turn == 2 and (${places.join(' or ')}) else "IQ"`, imports);
  const reaching = ['open("mark", "w")', 'import pyodide_js; pyodide_js.FS', 'import js; js.Object', 'import ctypes'];
  const [first, second, ...refused] = await recordsOf(page, [
    [marking, seeking],
    [seeking, marking],
    ...reaching.map((statement) => [inPython(`${statement}\nreturn "IQ"`), GUARD]),
  ]);
  expect([first.fouls, second.fouls]).toEqual([[], []]);
  for (const [at, { fouls }] of refused.entries())
    expect(fouls, reaching[at]).toMatchObject(Array(30).fill({ seat: 0, turn: 1, line: 3 }));
});

test('the seed settles every kind of chance, in any ring and after any match', async ({ page }) => {
  const top = 'import os, random, secrets, time';
  const chances = ['random.random() * 2', 'os.urandom(1)[0]', 'secrets.randbits(1)', 'random.Random().random() * 2'];
  const bots = chances.map((chance) => inPython(`return "IQ" if int(${chance}) % 2 else "DEFEND1"`, top));
  // This one shows how much work it got done, and where its objects lie.
  const telling = inPython(
    'if kept: return hash((len(kept), id(kept[-1]), time.time(), *{"a", "b", "c"}))\nwhile True: kept.append(bytes(9999))',
    `${top}; kept = []`,
  );
  const seeded = (seed) => [...bots, telling].map((bot) => ({ ...bot, seed }));
  const fresh = await againstGuard(page, seeded(7));
  const later = await againstGuard(page, [HOG, ...seeded(8), HOG, ...seeded(7)]);
  expect(fresh.at(-1).fouls[1].cause.text).toMatch(/^-?\d+$/);
  expect(later.slice(-fresh.length)).toEqual(fresh);
  for (const [at, record] of fresh.entries()) expect(later[at + 1]).not.toEqual(record);
});

test('a bot that scans its history in each turn of the longest match is in time', async ({ page }) => {
  const body = `history.append((theirs, their_last))
counts = Counter(gesture for energy, gesture in history if energy == theirs)
return "DEFEND1" if counts.most_common(1) else "IQ"`;
  const learner = inPython(body, 'from collections import Counter\nhistory = []');
  const [longest, lost] = await recordsOf(page, [
    [learner, GUARD],
    [house('hothead'), inPython('return "IQ"')],
  ]);
  expect(longest).toMatchObject({ games: Array(30).fill('55'.repeat(50)), fouls: [] });
  expect(lost.games[0]).toBe('1121');
});

test('a later game is stepped with the globals and the chance that the earlier ones left', async ({ page }) => {
  const body = `global games, rounds
games += turn == 1
while games == 1: rounds += 1
luck = random.randrange(games - 2) + random.randrange(99) + rounds + int(time.time() * 1000)
seen.append(turn); print(turn)
return "IQ" if luck % 2 else "DEFEND1"`;
  const source = inPython(body, 'import random, time; games = rounds = 0; seen = []');
  const [{ games, fouls }] = await againstGuard(page, [{ ...source, seed: 5 }]);
  expect(fouls.map(({ cause }) => cause.end)).toEqual(['time-limit', 'crash']);
  const { shown, codes } = callsIn(games[2]);
  const calls = { earlier: [shown[0], shown[0]], shown, codes };
  const names = [
    ['luck', 1],
    ['turn', 1],
    ['games', 0],
    ['seen', 0],
    ['rounds', 0],
  ];
  expect(await stepsOf(page, source, calls, { seed: 5, names })).toMatchObject({
    firstTurn: [2, 4, 5, 6, 7, 8],
    turns: 50,
    variables: { turn: '1', their_last: "'NONE'", games: '3' },
    origins: { luck: 6, turn: 2, games: 4, seen: 7, rounds: 'unknown' },
    printed: expect.stringMatching(/^1\n2\n/),
  });
  expect(await stepsOf(page, source, calls, { seed: 6 })).toBeUndefined();
});

test('a stepped game ends at its foul, and a loop is cut', async ({ page }) => {
  const calls = { earlier: [], shown: [[1, 0, 0, 0]], codes: [] };
  const stepsTo = (statement) => stepsOf(page, inPython(`x = 1\n${statement}`), calls, { names: [['x', 1]] });
  expect(await stepsTo('x / 0')).toMatchObject({
    fault: { diagnostic: { code: 'divide-by-zero', line: 4 }, at: 2 },
    origins: { x: 3 },
  });
  expect(await stepsTo('while x: x = 1')).toMatchObject({ isCut: true, loop: [4] });
  const { variables, fault } = await stepsOf(page, inPython('return [IQ]', 'from arena import *'), calls);
  expect([Object.keys(variables), fault]).toEqual([['turn', 'mine', 'theirs', 'their_last'], undefined]);
  expect(await stepsOf(page, inPython('x = 1\nsum(range(10**9))'), calls)).toMatchObject({ firstTurn: [2, 3, 4] });
});
