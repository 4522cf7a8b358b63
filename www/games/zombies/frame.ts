// What an audience is shown of a zombie game.
import type { Cell, CellQuery, Painting, Player } from '../../core/core.ts';
import type { Audience, View } from '../../features/game/game.ts';
import { type ProofSoFar, proofSoFar, type TreeSoFar, treeSoFar } from './explanations.ts';
import { lastMistakeStep, type ZombiesPosition } from './model.ts';
import { selectedCell } from './moves.ts';
import type { BoardSource, CellAddress, Generated, Seating, ZombiesMove } from './scene.ts';

/** One number. What it would kill is told only to someone who may pick it, and its total only on request. */
export interface Line {
  owner: Player | undefined;
  kills: number | undefined;
  total: number | undefined;
}

/** A pick, as anyone watching saw it. */
export interface SeenPick {
  player: Player;
  number: number;
  kills: number;
}

/** What the board allows, however it is being played. */
export interface Analysis {
  target: number;
  /** What a full search starts from, if the board is small enough. */
  searchable: BoardSource | undefined;
}

/** How well the game has been played. */
interface Verdicts {
  /** The final margin under best play from the start and after each pick so far. */
  margins: Float64Array;
  /** The user's latest pick that gave something away. */
  lastMistake: number | undefined;
}

export interface ZombiesFrame {
  /** The same for as long as the board is the same. */
  boardKey: symbol;
  n: number;
  max: number;
  generated: Generated | undefined;
  selected: CellAddress;
  seat: Seating;
  /** The picks so far. */
  picks: Uint32Array;
  last: SeenPick | undefined;
  beforeLast: SeenPick | undefined;
  scores: [number, number];
  /** The player to move, or undefined once the game is over. */
  toMove: Player | undefined;
  winner: Player | undefined;
  usersTurn: boolean;
  canTakeBack: boolean;
  isReview: boolean;
  totalsAsked: boolean;
  showsTotals: boolean;
  /** While totals are shown: the free numbers with the largest totals, or any numbers once the game is over. */
  leaders(): number[];
  line(number: number): Line;
  /** The cells in a range. With `earlier`, they are as they were one pick ago. */
  cells(query: Omit<CellQuery, 'at'> & { earlier?: boolean }): Cell[];
  paint(context: CanvasRenderingContext2D, painting: Painting): void;
  hint: number | undefined;
  /** The number being talked about: a hint, a better pick, or the subject of a question. */
  marked: number | undefined;
  proof: ProofSoFar | undefined;
  tree: TreeSoFar | undefined;
  analysis: Analysis | undefined;
  verdicts: Verdicts | undefined;
}

export type ZombiesView = View<ZombiesFrame, ZombiesMove>;

const LEADERS = 8;

function analysisOf({ model: { summary, board } }: ZombiesPosition): Analysis {
  return {
    target: summary.target,
    searchable: summary.canSearch ? board.source : undefined,
  };
}

function verdictsOf(position: ZombiesPosition): Verdicts {
  const { model, at } = position;
  return {
    margins: model.margins.subarray(0, at + 1),
    lastMistake: lastMistakeStep(position),
  };
}

/** Against the computer, it takes K to win. Otherwise, or while K is hidden, it takes more kills. */
function winnerOf({ scene: { seat }, model }: ZombiesPosition, margin: number, hidden: boolean): Player | undefined {
  if (!hidden && seat !== 'both') return model.summary.reached === (seat === 'billy') ? 'second' : 'first';
  if (margin === 0) return undefined;
  return margin > 0 ? 'first' : 'second';
}

export function frame(position: ZombiesPosition, { hidden, peeking, place, question }: Audience): ZombiesFrame {
  const { scene, model } = position;
  const { core, summary, proof, tree } = model;
  // While the timeline is an explanation's, the game stands at its start.
  const at = proof || tree ? 0 : position.at;
  const { scores, margin, toMove, usersTurn, takeBack, best } = core().moment(at);
  const [last, beforeLast] = [at, at - 1].map((step) => (step > 0 ? core().pick(step) : undefined));
  const seen = (made: SeenPick | undefined) => made && { player: made.player, number: made.number, kills: made.kills };
  const isReview = scene.show === 'review' && !hidden;
  const asked = question?.isOpen ? question.ask : undefined;
  const showsTotals = (scene.display.totals || isReview) && asked !== 'total';
  const hint = peeking ? best : undefined;
  const better = isReview && last?.loss ? last.best : undefined;
  return {
    boardKey: model.board.key,
    n: summary.n,
    max: summary.max,
    generated: scene.generated,
    selected: selectedCell(position),
    seat: scene.seat,
    picks: model.picks.slice(0, at),
    last: seen(last),
    beforeLast: seen(beforeLast),
    scores,
    toMove,
    winner: toMove ? undefined : winnerOf(position, margin, hidden),
    usersTurn,
    canTakeBack: takeBack !== undefined,
    isReview,
    totalsAsked: scene.display.totals,
    showsTotals,
    leaders: () => (showsTotals ? [...core().leaders(toMove ? at : 0, LEADERS)] : []),
    line(number) {
      const { owner, kills, total } = core().line(number, at);
      return { owner, kills: place === 'play' ? kills : undefined, total: showsTotals ? total : undefined };
    },
    cells: ({ earlier, ...query }) => core().cells({ ...query, at: earlier ? Math.max(0, at - 1) : at }),
    paint: (context, painting) => core().paint(context, at, painting),
    hint,
    marked: asked === 'kills' || asked === 'total' ? model.picks[at] : (hint ?? better),
    proof: proof && proofSoFar(proof, position.at + proof.firstStep),
    tree: tree && { root: treeSoFar(tree.root, position.at), from: tree.from, levels: model.length },
    analysis: hidden ? undefined : analysisOf(position),
    verdicts: model.hasVerdicts && !hidden ? verdictsOf({ ...position, at }) : undefined,
  };
}
