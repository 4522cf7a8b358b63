import { type BoardKind, numberIn, type Seat, type Strategy } from '../../shell/core/core.ts';
import type { Scene } from '../../shell/game/scene.ts';
import {
  LARGEST_SEED,
  type Params,
  parseChoice,
  parseFlag,
  parseNumber,
  printFlag,
  printUnless,
} from '../../shell/url/params.ts';

export const LARGEST_N = 4000;
export const LARGEST_COUNT = 65_535;
/** The first of each is the usual one. */
export const KINDS: BoardKind[] = ['uniform', 'digits', 'sparse', 'stripes', 'crowds'];
export const SEATS: Seat[] = ['you', 'billy', 'watch'];
export const STRATEGIES: Strategy[] = ['best', 'diagonal', 'row', 'kills'];

export interface Place {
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
  edits: (Place & { count: number })[];
}

export interface ZombiesScene extends Scene, BoardSource {
  /** Both players' picks. The computer adds its own. */
  picks: number[];
  seat: Seat;
  /** The user's opponent or, when nobody plays, the first player. */
  bot: Strategy;
  /** The timeline steps through the proof rather than the game. */
  proof: boolean;
  display: { totals: boolean; selected: Place };
}

export type ZombiesMove =
  | { type: 'pick'; number: number }
  | { type: 'takeBack' | 'retry' | 'newGame' }
  | { type: 'seat'; seat: Seat }
  | { type: 'bot'; bot: Strategy }
  | { type: 'generate'; changes: Partial<Generated> }
  | { type: 'select'; cell: Partial<Place> }
  | { type: 'editCell'; count: number }
  | { type: 'totals' | 'proof'; on: boolean }
  | { type: 'demonstrate'; strategy: Strategy; board: string };

const CORNER: Place = { row: 1, column: 1 };

const list = (text: string | undefined): string[] => (text ? text.split(/[,，]/) : []);

function parsePlace([row = '', column = '']: string[]): Place {
  return { row: numberIn('row', row, 1, LARGEST_N), column: numberIn('column', column, 1, LARGEST_N) };
}

function parseEdit(text: string): BoardSource['edits'][number] {
  const parts = text.split('.');
  return { ...parsePlace(parts), count: numberIn('count', parts.slice(2).join('.'), 0, LARGEST_COUNT) };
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
  return {
    input: params.in,
    rules: '',
    comparison: undefined,
    generated: parseGenerated(params),
    edits: list(params.edits).map(parseEdit),
    picks: list(params.picks).map((pick) => numberIn('pick', pick, 1, LARGEST_N)),
    seat: parseChoice(params, 'seat', SEATS),
    bot: parseChoice(params, 'bot', STRATEGIES),
    proof: params.view === 'proof',
    display: {
      totals: parseFlag(params, 'totals'),
      selected: params.cell ? parsePlace(params.cell.split('.')) : CORNER,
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
    seat: printUnless(scene.seat, 'you'),
    bot: printUnless(scene.bot, 'best'),
    view: scene.proof ? 'proof' : undefined,
    totals: printFlag(totals),
    cell: printUnless(`${selected.row}.${selected.column}`, '1.1'),
  };
}

/** The user goes first, against Billy at his best. */
export function reset(scene: ZombiesScene): ZombiesScene {
  const isPlain = scene.seat === 'you' && scene.bot === 'best';
  return isPlain ? scene : { ...scene, seat: 'you', bot: 'best', picks: [], proof: false };
}

/** The same board with no picks. Watching a wrong strategy lasts for one game only. */
export function restart(scene: ZombiesScene): ZombiesScene {
  const isDemonstration = scene.seat === 'watch' && scene.bot !== 'best';
  return isDemonstration ? reset(scene) : { ...scene, picks: [], proof: false };
}

export function withInput(scene: ZombiesScene, input: string | undefined): ZombiesScene {
  return { ...restart(scene), input, generated: undefined, edits: [], display: { ...scene.display, selected: CORNER } };
}
