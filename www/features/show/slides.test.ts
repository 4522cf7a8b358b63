import { expect, test } from 'vitest';
import { arenaInfo, playMatch, tournamentOf } from '../../core/core.ts';
import { range } from '../../ui/numbers.ts';
import { awardsOf } from './awards.ts';
import { bracketOf } from './bracket.ts';
import { circleOf, lessonOfChallenge } from './findings.ts';
import { back, forward, slidesOf } from './slides.ts';

const playerAt = (at) => ({ type: 'house', player: arenaInfo().ladder[at % 7], seed: at });

function contestOf(count) {
  const pairs = range(0, count - 1).flatMap((one) => range(one + 1, count - 1).map((other) => [one, other]));
  const matches = pairs.map((entrants) => ({ entrants, record: playMatch(...entrants.map(playerAt), () => {}) }));
  const entrants = range(1, count).map((id) => ({ id, name: `Bot ${id}` }));
  return { entrants, matches, tournament: tournamentOf(count, matches) };
}

const contests = Object.fromEntries([2, 3, 5, 9].map((count) => [count, contestOf(count)]));

test('every row of the table comes out once, from the bottom, in a few presses', () => {
  for (const count of [3, 8, 9, 40, 127]) {
    const tournament = { table: range(0, count - 1).map((entrant) => ({ entrant })), leads: [], rounds: [] };
    const slides = slidesOf({ tournament }).filter(({ kind }) => kind === 'batch' || kind === 'top');
    const rows = slides.flatMap(({ row, from = row, to = row + 1 }) => range(from, to - 1).reverse());
    expect(rows).toEqual(range(0, count - 1).reverse());
    expect(slides.length).toBeLessThanOrEqual(12);
  }
});

test('a result follows its games, and a table of two does not give away their final', () => {
  const kinds = (count) => slidesOf(contests[count]).map(({ kind }) => kind);
  expect(kinds(2).join(' ')).toBe(`opening versus ${'final '.repeat(30)}result champion beatable lesson`);
  expect(kinds(9).join(' ')).toMatch(/top (bracket highlight result ){6}bracket versus (final ){30}result champion/);
});

test('a bracket holds nothing of a match that is to come, with or without byes', () => {
  const slotsOf = (tie) => tie.slots.flatMap((slot) => [slot, ...(slot.from ? slotsOf(slot.from) : [])]);
  for (const count of [3, 5, 9]) {
    const { tournament } = contests[count];
    const { length } = tournament.rounds.flat();
    for (const decided of range(0, length - 1)) {
      const slots = slotsOf(bracketOf(tournament, decided));
      expect(slots.filter(({ result }) => result)).toHaveLength(2 * decided);
      expect(slots.filter(({ entrant }) => entrant !== undefined)).toHaveLength(length + 1 + decided);
    }
  }
});

test('a press finishes a game before it goes on, and going back plays nothing again', () => {
  const slides = [{ kind: 'opening' }, { kind: 'highlight' }, { kind: 'lesson' }];
  const playing = forward(slides, { at: 0, isSettled: true });
  expect(playing).toEqual({ at: 1, isSettled: false });
  const last = forward(slides, forward(slides, playing));
  expect([last.at, forward(slides, last)]).toEqual([2, undefined]);
  expect(back(last)).toMatchObject({ at: 1, isSettled: true });
});

test('a circle is one of real wins, and a pecking order has none', () => {
  const table = range(0, 2).map((entrant) => ({ entrant }));
  const leads = (last) => [
    [0, 4, -last],
    [-4, 0, 2],
    [last, -2, 0],
  ];
  expect([6, 0, -6].map((last) => circleOf({ table, leads: leads(last) }))).toEqual([[0, 1, 2], undefined, undefined]);
});

test('a habit is named for a fixed rule, and none for best play', () => {
  const lessonFor = (at) => {
    const studied = range(0, 6).map((other) => ({
      record: playMatch(playerAt(at), playerAt(other), () => {}),
      seat: 0,
    }));
    return lessonOfChallenge(playMatch(playerAt(at), { type: 'challenger', studied }, () => {}));
  };
  expect(lessonFor(0)).toMatchObject({ isClear: true, weakness: { cost: expect.any(String) } });
  expect(lessonFor(6)).toMatchObject({ isClear: false, weakness: undefined });
});

test('each of the knockout has one certificate, unless it is one of our players', () => {
  const contest = contests[9];
  const places = (of) => awardsOf(of).map(({ place }) => place);
  expect(places(contest)).toEqual(['champion', 'final', 'semi-final', 'semi-final', ...Array(4).fill('quarter-final')]);
  const entrants = contest.entrants.map((one, at) => (at === contest.tournament.champion ? { house: 'fox' } : one));
  expect(places({ ...contest, entrants })).toEqual(places(contest).slice(1));
});
