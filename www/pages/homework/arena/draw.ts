// Who takes part in a tournament, and the matches that they must play.
import { checkBotCount, type HousePlayer, type PlayedMatch, type SeatedMatch, seatSeed } from '../../../core/core.ts';
import { refuse } from '../../../core/errors.ts';
import { keyOf } from '../../../features/documents/assignments.ts';
import type { ProgramText } from '../../../runners/base/source.ts';
import type { Player } from '../../../runners/ring/players.ts';
import type { HandedInProgram } from '../class/sorting.ts';

/** Until the teacher draws again, so that the same drop gives the same table on any computer. */
export const FIRST_SEED = 1;

/** `key` stands for how it plays, and `id` for who it is. */
export type Contender = { id: string; key: string } & (
  | { program: HandedInProgram; house?: undefined }
  | { program?: undefined; house: HousePlayer }
);

/** A ring's player, whose bot may not have been built yet. */
export type Side =
  { type: 'source'; key: string; source: ProgramText; seed: number } | Exclude<Player, { type: 'bot' }>;

/** A match to be played. Its key stands for all that its record depends on. */
export interface Fixture {
  key: string;
  sides: [Side, Side];
}

export interface Draw {
  /** It stands for all that the table depends on. */
  key: string;
  seed: number;
  contenders: Contender[];
  fixtures: (Fixture & Pick<PlayedMatch, 'entrants'>)[];
}

/** Tells equal texts apart, as "Ace" and "Ace (2)". */
export function toldApart(texts: string[]): string[] {
  const taken = new Set<string>();
  return texts.map((text) => {
    let free = text;
    for (let copy = 2; taken.has(free); copy++) free = `${text} (${copy})`;
    taken.add(free);
    return free;
  });
}

/** The students are shuffled, since on the projector the class list's order would say whose bot is whose. */
export function contendersOf(programs: HandedInProgram[], housePlayers: HousePlayer[]): Contender[] {
  const ids = toldApart(programs.map(({ student }) => student.number));
  const students = programs.map((program, index) => {
    const [id, { language, text }] = [ids[index] as string, program.source];
    return { id, key: keyOf([language, text]), program, order: keyOf(id) };
  });
  students.sort((a, b) => (a.order < b.order ? -1 : 1));
  return [...students, ...housePlayers.map((house) => ({ id: `house:${house}`, key: house, house }))];
}

function sideOf({ key, program, house }: Contender, seed: number): Side {
  return program ? { type: 'source', key, source: program.source, seed } : { type: 'house', player: house, seed };
}

function fixtureOf(first: Contender, second: Contender, seed: number): Fixture {
  const seeds = [seatSeed(seed, first.id, second.id), seatSeed(seed, second.id, first.id)] as const;
  return { key: [first.key, second.key, ...seeds].join(), sides: [sideOf(first, seeds[0]), sideOf(second, seeds[1])] };
}

/** Throws if there are too few contenders, or too many. */
export function drawOf(contenders: Contender[], seed: number): Draw {
  if (!contenders.some(({ program }) => program)) refuse('tournament-no-bots');
  if (contenders.length < 2) refuse('tournament-one-bot');
  checkBotCount(contenders.length);
  const fixtures = contenders.flatMap((second, later) =>
    contenders.slice(0, later).map((first, earlier): Draw['fixtures'][number] => ({
      ...fixtureOf(first, second, seed),
      entrants: [earlier, later],
    })),
  );
  return { key: keyOf([seed, contenders.map(({ id, key }) => [id, key])]), seed, contenders, fixtures };
}

/** One entrant's matches, each with the entrant whom it met. */
export function matchesOf(entrant: number, matches: PlayedMatch[]): (SeatedMatch & { opponent: number })[] {
  return matches.flatMap(({ entrants, record }) => {
    const seat = entrants.indexOf(entrant);
    return seat < 0 ? [] : { record, seat, opponent: entrants[1 - seat] as number };
  });
}

/** The champion, against a challenger who has studied all its games. */
export function challengeOf({ key, seed, contenders }: Draw, champion: number, matches: PlayedMatch[]): Fixture {
  const contender = contenders[champion] as Contender;
  const challenger: Side = { type: 'challenger', studied: matchesOf(champion, matches) };
  return { key, sides: [sideOf(contender, seatSeed(seed, contender.id, challenger.type)), challenger] };
}
