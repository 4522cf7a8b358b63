// What an audience is shown of a zombie game.
import {
  type Branch,
  type Cell,
  type CellQuery,
  type Counterexample,
  counterexamples,
  type Painting,
  type Player,
  type Proof,
  type Seat,
  type Share,
  type Strategy,
} from '../../shell/core/core.ts';
import { rememberLast } from '../../shell/core/handle.ts';
import type { Audience, View } from '../../shell/game/game.ts';
import { CANCEL, GATHER, SORT } from './limits.ts';
import { lastSlip, type ZombiesPosition } from './model.ts';
import { selectedCell } from './moves.ts';
import type { BoardSource, Generated, Place, ZombiesMove } from './scene.ts';

/** One number. What it would kill is told only to someone who may pick it, and its total only on request. */
export interface Line {
  owner: Player | undefined;
  kills: number | undefined;
  total: number | undefined;
}

/** How well the game is going, and how well it could. */
export interface Analysis {
  target: number;
  /** The final margin under best play from the start and after each pick so far. */
  margins: Float64Array;
  /** The user's latest pick that gave something away. */
  slip(): number | undefined;
  tree(): Branch | undefined;
  /** What a full search starts from, if the board is small enough. */
  searchable: BoardSource | undefined;
}

/** The proof as far as it has got. */
export interface ProofSoFar {
  shares: (Pick<Share, 'number' | 'cells'> & Partial<Share>)[];
  swaps: Pick<Proof['swaps'][number], 'gives' | 'takes'>[];
}

export interface ZombiesFrame {
  /** The same for as long as the board is the same. */
  boardKey: symbol;
  n: number;
  max: number;
  generated: Generated | undefined;
  selected: Place;
  seat: Seat;
  bot: Strategy;
  /** The picks so far. */
  picks: Uint32Array;
  scores: [number, number];
  /** Nobody, once the game is over. */
  toMove: Player | undefined;
  usersTurn: boolean;
  canTakeBack: boolean;
  totalsAsked: boolean;
  showsTotals: boolean;
  line(number: number): Line;
  /** With `earlier`, as they were one pick ago. */
  cells(query: Omit<CellQuery, 'at'> & { earlier?: boolean }): Cell[];
  paint(context: CanvasRenderingContext2D, painting: Painting): void;
  counterexamples(): Counterexample[];
  hint: { number: number; total: number } | undefined;
  proof: ProofSoFar | undefined;
  analysis: Analysis | undefined;
}

export type ZombiesView = View<ZombiesFrame, ZombiesMove>;

const foundCounterexamples = rememberLast<void, Counterexample[]>(() => counterexamples());

function proofSoFar({ shares, swaps }: Proof, at: number): ProofSoFar {
  return {
    shares: shares.map(({ number, cells, total, owner, rank }) => ({
      number,
      cells,
      total: at >= GATHER ? total : undefined,
      owner: at >= CANCEL ? owner : undefined,
      rank: at >= SORT ? rank : undefined,
    })),
    swaps: swaps.slice(0, Math.max(0, at - SORT)).map(({ gives, takes }) => ({ gives, takes })),
  };
}

function analysisOf(position: ZombiesPosition): Analysis {
  const { model, at } = position;
  return {
    target: model.summary.target,
    margins: model.margins.subarray(0, at + 1),
    slip: () => lastSlip(position),
    tree: () => model.core().tree(at),
    searchable: model.summary.canSearch ? model.board.source : undefined,
  };
}

export function frame(position: ZombiesPosition, { hidden, peeking, place }: Audience): ZombiesFrame {
  const { scene, model } = position;
  const { core, summary } = model;
  // While the timeline is the proof's, the game stands at its start.
  const at = model.proof ? 0 : position.at;
  const { scores, toMove, usersTurn, takeBack, best } = core().moment(at);
  const showsTotals = scene.display.totals || (!toMove && !hidden);
  return {
    boardKey: model.board.key,
    n: summary.n,
    max: summary.max,
    generated: scene.generated,
    selected: selectedCell(position),
    seat: scene.seat,
    bot: scene.bot,
    picks: model.picks.slice(0, at),
    scores,
    toMove,
    usersTurn,
    canTakeBack: takeBack !== undefined,
    totalsAsked: scene.display.totals,
    showsTotals,
    line(number) {
      const { owner, kills, total } = core().line(number, at);
      return { owner, kills: place === 'play' ? kills : undefined, total: showsTotals ? total : undefined };
    },
    cells: ({ earlier, ...query }) => core().cells({ ...query, at: earlier ? Math.max(0, at - 1) : at }),
    paint: (context, painting) => core().paint(context, at, painting),
    counterexamples: foundCounterexamples,
    hint: peeking && best ? { number: best, total: core().line(best, at).total } : undefined,
    proof: model.proof && proofSoFar(model.proof, position.at),
    analysis: hidden ? undefined : analysisOf({ ...position, at }),
  };
}
