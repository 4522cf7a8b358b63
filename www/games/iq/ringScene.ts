// What a scene adds to two players' gestures, to be a game of the arena. Blue has Ming's seat, and red Hong's.
import { type Params, parseChoice, parseNumber } from '../../app/links/params.ts';
import { arenaInfo, type End, type FoulCause } from '../../core/core.ts';
import type { Fighter, ShownBout } from '../../features/game/game.ts';

export const SIDES = ['blue', 'red'] as const;
export type Side = (typeof SIDES)[number];

/** How a fighter fouled. */
type Offence = End | Exclude<FoulCause['kind'], 'stopped'>;
const OFFENCES: Offence[] = [
  'unaffordable',
  'not-a-gesture',
  'not-built',
  'exited',
  'crash',
  'time-limit',
  'output-limit',
  'memory-limit',
  'not-judged',
];
/** A link may hold any text, and no more of it than this could be shown. */
const LONGEST_TEXT = 100;

export interface Corner extends Fighter {
  /** Games won before this one, if a score is kept. */
  won: number | undefined;
  offence: Offence | undefined;
  /** The gesture that they could not pay for. */
  unpaid: string | undefined;
}

export interface Ring extends Record<Side, Corner> {
  title: string | undefined;
  /** The referee's, or `open` while the game waits for a person. */
  result: Side | 'drawn' | 'open';
}

export function ringOf({ bout: { fouls, isOver, winner }, fighters, title, score }: ShownBout): Ring {
  const corner = (seat: 0 | 1): Corner => {
    const cause = fouls.find((one) => one.seat === seat)?.cause;
    const { name, house } = fighters[seat];
    return {
      name,
      house,
      won: score?.[seat],
      offence: cause?.kind === 'stopped' ? cause.end : cause?.kind,
      unpaid: cause?.kind === 'unaffordable' ? cause.gesture : undefined,
    };
  };
  return { blue: corner(0), red: corner(1), title, result: isOver ? (SIDES[winner ?? -1] ?? 'drawn') : 'open' };
}

export function parseRing(params: Params): Ring | undefined {
  if (params.result === undefined) return undefined;
  const { ladder, games } = arenaInfo();
  const choice = <T extends string>(key: string, choices: T[]) =>
    params[key] === undefined ? undefined : parseChoice(params, key, choices);
  const text = (key: string) => params[key]?.slice(0, LONGEST_TEXT);
  const corner = (side: Side): Corner => ({
    name: text(side) ?? '',
    house: choice(`${side}-house`, ladder),
    won: parseNumber(params, `${side}-won`, 0, games),
    offence: choice(`${side}-foul`, OFFENCES),
    unpaid: text(`${side}-unpaid`),
  });
  return {
    blue: corner('blue'),
    red: corner('red'),
    title: text('title'),
    result: parseChoice(params, 'result', ['open', 'drawn', ...SIDES]),
  };
}

export function printRing(ring: Ring): Params {
  const corner = (side: Side) => {
    const { name, house, won, offence, unpaid } = ring[side];
    return {
      [side]: name,
      [`${side}-house`]: house,
      [`${side}-won`]: won?.toString(),
      [`${side}-foul`]: offence,
      [`${side}-unpaid`]: unpaid,
    };
  };
  return { ...corner('blue'), ...corner('red'), title: ring.title, result: ring.result };
}

export const hasFoul = (ring: Ring): boolean => SIDES.some((side) => ring[side].offence);
