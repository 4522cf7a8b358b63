import {
  freshSeed,
  LARGEST_SEED,
  type Params,
  parseChoice,
  parseFlag,
  parseNumber,
  printFlag,
  printUnless,
} from '../../app/links/params.ts';
import { type BoardKind, numberIn, type Seat, type Strategy } from '../../core/core.ts';
import type { Scene } from '../../features/game/scene.ts';

export const LARGEST_N = 4000;
export const LARGEST_COUNT = 65_535;
/** The first item of each list is the default. */
export const KINDS: BoardKind[] = ['uniform', 'digits', 'sparse', 'stripes', 'crowds', 'tricky'];
const SEATS: Seat[] = ['you', 'billy', 'watch'];
const SHOWS = ['game', 'review', 'proof', 'full-proof', 'tree'] as const;
const STRATEGIES: Strategy[] = ['best', 'diagonal', 'row', 'kills'];

/** With `both`, two people play. A link says that as `players=2`. */
export type Seating = Seat | 'both';
/** What the timeline steps through. A review is the game, with a verdict on each pick. */
export type Show = (typeof SHOWS)[number];

export interface CellAddress {
  row: number;
  column: number;
}

export interface Generated {
  n: number;
  seed: number;
  kind: BoardKind;
}

/** A board is a text, or else generated, or else the sample; with some cells changed. */
export interface BoardSource {
  input: string | undefined;
  generated: Generated | undefined;
  edits: (CellAddress & { count: number })[];
}

export interface ZombiesScene extends Scene, BoardSource {
  /** Both players' picks. The computer adds its own. */
  picks: number[];
  seat: Seating;
  /** The user's opponent or, when nobody plays, the first player. */
  bot: Strategy;
  show: Show;
  display: { totals: boolean; selected: CellAddress };
}

export type ZombiesMove =
  | { type: 'pick'; number: number }
  | { type: 'takeBack' | 'retry' | 'newGame' }
  | { type: 'seat'; seat: Seating }
  | { type: 'generate'; changes: Partial<Generated> }
  | { type: 'select'; cell: Partial<CellAddress> }
  | { type: 'editCell'; count: number }
  | { type: 'totals'; on: boolean }
  | { type: 'show'; show: Show };

const CORNER: CellAddress = { row: 1, column: 1 };

const list = (text: string | undefined): string[] => (text ? text.split(/[,，]/) : []);

function parseCellAddress([row = '', column = '']: string[]): CellAddress {
  return { row: numberIn('row', row, 1, LARGEST_N), column: numberIn('column', column, 1, LARGEST_N) };
}

function parseEdit(text: string): BoardSource['edits'][number] {
  const parts = text.split('.');
  return { ...parseCellAddress(parts), count: numberIn('count', parts.slice(2).join('.'), 0, LARGEST_COUNT) };
}

function parseGenerated(params: Params): Generated | undefined {
  if (params.in !== undefined || params.n === undefined) return undefined;
  return {
    n: numberIn('N', params.n, 1, LARGEST_N),
    seed: parseNumber(params, 'seed', 0, LARGEST_SEED) ?? 1,
    kind: parseChoice(params, 'kind', KINDS),
  };
}

export function parse(params: Params): ZombiesScene {
  const isForTwo = parseNumber(params, 'players', 1, 2) === 2;
  return {
    input: params.in,
    rules: '',
    comparison: undefined,
    generated: parseGenerated(params),
    edits: list(params.edits).map(parseEdit),
    picks: list(params.picks).map((pick) => numberIn('pick', pick, 1, LARGEST_N)),
    seat: isForTwo ? 'both' : parseChoice(params, 'seat', SEATS),
    bot: isForTwo ? 'best' : parseChoice(params, 'bot', STRATEGIES),
    show: SHOWS.find((show) => show === params.view) ?? 'game',
    display: {
      totals: parseFlag(params, 'totals'),
      selected: params.cell ? parseCellAddress(params.cell.split('.')) : CORNER,
    },
  };
}

export function printSource({ input, generated, edits }: BoardSource): Params {
  return {
    in: input,
    n: generated && String(generated.n),
    seed: generated && printUnless(generated.seed, 1),
    kind: generated && printUnless(generated.kind, 'uniform'),
    edits: printUnless(edits.map(({ row, column, count }) => `${row}.${column}.${count}`).join(), ''),
  };
}

export function print(scene: ZombiesScene): Params {
  const { totals, selected } = scene.display;
  return {
    ...printSource(scene),
    picks: printUnless(scene.picks.join(), ''),
    ...(scene.seat === 'both' ? { players: '2' } : { seat: printUnless(scene.seat, 'you') }),
    bot: printUnless(scene.bot, 'best'),
    view: printUnless(scene.show, 'game'),
    totals: printFlag(totals),
    cell: printUnless(`${selected.row}.${selected.column}`, '1.1'),
  };
}

/** The user goes first, against Billy at his best. */
export function reset(scene: ZombiesScene): ZombiesScene {
  const isPlain = scene.seat === 'you' && scene.bot === 'best';
  return isPlain ? scene : { ...scene, seat: 'you', bot: 'best', picks: [], show: 'game' };
}

/** The same board with no picks. Watching a wrong strategy lasts for one game only. */
export function restart(scene: ZombiesScene): ZombiesScene {
  const isDemonstration = scene.seat === 'watch' && scene.bot !== 'best';
  return isDemonstration ? reset(scene) : { ...scene, picks: [], show: 'game' };
}

export function withInput(scene: ZombiesScene, input: string | undefined): ZombiesScene {
  return { ...restart(scene), input, generated: undefined, edits: [], display: { ...scene.display, selected: CORNER } };
}

/** A board on which every tempting rule fails. */
export function freshBoard(n = 6): BoardSource {
  return { input: undefined, generated: { n, seed: freshSeed(), kind: 'tricky' }, edits: [] };
}
