// C and C++ bots in a ring: their fouls, what they keep, and stepping through one.
import { expect, STILL_VIEW, shareOnePage, test } from './helpers.ts';
import { house, inC, recordsOf } from './ring.ts';

const LIBRARY = '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>';
const inCpp = (body, globals = '') => ({
  ...inC(body, `#include <bits/stdc++.h>\nusing namespace std; ${globals}`),
  language: 'cpp',
});
const GUARD = inC('return DEFEND1;');

shareOnePage();
test.beforeEach(({ app }) => app.open(STILL_VIEW));

test('a foul loses each game in which it is made, and has its cause and its line', async ({ page }) => {
  const inTurn2 = (statement) => inC(`if (turn == 2)\n${statement}\nreturn IQ;`, `${LIBRARY}\nint *none;`);
  const cases = [
    [inTurn2('return ATTACK3;'), { kind: 'unaffordable', gesture: 'ATTACK3', cost: 3, energy: 1 }, 9],
    [inTurn2('return 42;'), { kind: 'not-a-gesture', text: '42' }, 9],
    [inTurn2('*none = 1;'), { end: 'crash', fault: { code: 'null-pointer' } }, 9],
    [inTurn2('for (;;) {}'), { end: 'time-limit' }, 9],
    [inTurn2('for (;;) puts("and again and again and again and again and again");'), { end: 'output-limit' }, 9],
    [inTurn2('for (;;) none = malloc(1 << 24);'), { end: 'memory-limit' }, 9],
    [inTurn2('exit(0);'), { end: 'exited' }, 9],
    [inC('if (turn == 1) return IQ;'), { kind: 'not-a-gesture', text: 'NONE' }, 4],
    [inCpp('vector<int> seen(2);\nseen.at(turn)++;\nreturn IQ;'), { end: 'crash', fault: { code: 'index' } }, 6],
  ];
  const records = await recordsOf(
    page,
    cases.map(([bot]) => [bot, GUARD]),
  );
  for (const [at, [bot, cause, line]] of cases.entries()) {
    const expected = Array.from({ length: 30 }, (_, game) => ({ seat: 0, game, turn: 2, cause, line }));
    expect(records[at].fouls, bot.text).toMatchObject(expected);
  }
});

test('a bot that cannot start forfeits, and a main of its own is left alone', async ({ page }) => {
  const cases = [
    [inC('return IQ'), 'semicolon'],
    [{ language: 'c', text: 'int main() { return 0; }' }, 'no-choose'],
    [{ language: 'c', text: 'int choose(int turn) { return 1; }' }, 'no-choose'],
    [inCpp('return IQ;', 'int slow = [] { for (volatile int i = 0;; i = 1); return 0; }();'), 'never-ready'],
    [inC('return IQ;', 'int main() { for (;;); }'), undefined],
  ];
  const records = await recordsOf(
    page,
    cases.map(([bot]) => [GUARD, bot]),
  );
  expect(records.map(({ fouls }) => fouls[29]?.cause.error.code)).toEqual(cases.map(([, code]) => code));
});

test('globals and files last one match, through a crash, and no longer', async ({ page }) => {
  const body = `games += turn == 1;
    if (turn == 1 && games == 1 && fopen("seen", "r")) return ATTACK3;
    fclose(fopen("seen", "w"));
    printf("game %d, turn %d\\n", games, turn);
    return games == 3 ? 1 / (games - 3) : games == 30 ? IQ : DEFEND1;`;
  const bot = inC(body, `${LIBRARY}\nint games;`);
  const [first, again] = await recordsOf(page, [
    [bot, GUARD],
    [bot, GUARD],
  ]);
  expect(first.fouls).toMatchObject([{ game: 2, cause: { fault: { code: 'divide-by-zero' } } }]);
  expect(first.games.slice(28)).toEqual(['55'.repeat(50), '15'.repeat(50)]);
  expect(again).toEqual(first);
});

test('the seed settles every kind of chance', async ({ page }) => {
  const bots = [
    inC('return rand() % 2 ? IQ : DEFEND1;', LIBRARY),
    inC('if (!seeded++) srand(time(0));\nreturn rand() % 2 ? IQ : DEFEND1;', `${LIBRARY}\nint seeded;`),
    inCpp('return chance() % 2 ? IQ : DEFEND1;', 'mt19937 chance(random_device{}());'),
  ];
  for (const bot of bots) {
    const [first, other, again] = await recordsOf(
      page,
      [7, 8, 7].map((seed) => [{ ...bot, seed }, GUARD]),
    );
    expect(again).toEqual(first);
    expect(other.games).not.toEqual(first.games);
  }
});

test('a person takes a seat, and the match waits for them', async ({ page }) => {
  const person = { type: 'person', gestures: ['IQ', 'ATTACK1', 'IQ'] };
  const [record] = await recordsOf(page, [[inC('return IQ;'), person]]);
  expect(record).toEqual({ games: ['1112', '11'], fouls: [], isWaiting: true });
  expect((await recordsOf(page, [[house('hothead'), inC('return IQ;')]]))[0].games[0]).toBe('1121');
});

test('a later game is stepped with the globals and the chance that the earlier ones left', async ({ page }) => {
  const body =
    'games += turn == 1;\nif (games == 1) for (;;);\nif (games == 2) return *none;\nreturn rand() % 2 ? IQ : DEFEND1;';
  const source = inC(body, '#include <stdlib.h>\nint games, *none;');
  const [record] = await recordsOf(page, [[{ ...source, seed: 5 }, GUARD]]);
  const codes = [...record.games[2]].filter((_, at) => at % 2 === 0).map(Number);
  const shown = codes.map((_, at) => [at + 1, codes.slice(0, at).filter((code) => code === 1).length, 0, at && 5]);
  const calls = { earlier: [shown[0], shown[0]], shown, codes };
  const traced = await page.evaluate(
    async ([source, calls]) => {
      const control = new AbortController();
      const { program } = await runner.build({ ...source, game: 'arena' }, () => {}, control.signal);
      const { lines, ends, snapshots } = await runner.traceBot(program, calls, 5);
      await snapshots.fetchAround(0);
      const withOtherSeed = await runner.traceBot(program, calls, 6);
      const stuck = await runner.traceBot(program, { earlier: [], shown: calls.shown.slice(0, 1), codes: [] }, 5);
      control.abort();
      const variables = snapshots.at(ends[1] + 1).calls.flatMap((call) => call.variables);
      return {
        firstTurn: [...lines.subarray(0, ends[1])],
        turns: ends.length - 1,
        variables,
        withOtherSeed,
        loop: stuck.loop?.lines,
      };
    },
    [source, calls],
  );
  expect(traced).toMatchObject({ firstTurn: [4, 5, 6, 7, 8], turns: 50, withOtherSeed: undefined, loop: [6] });
  expect(Object.fromEntries(traced.variables)).toMatchObject({ turn: '2', their_last: '5', games: '3' });
});
