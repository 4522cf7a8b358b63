import { sameParams } from '../../app/links/params.ts';
import type { Branch, Proof, ZombiesGame, ZombiesSummary } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { Handle } from '../../core/handle.ts';
import type { Model, Position } from '../../features/game/game.ts';
import { openBoard } from './board.ts';
import { BUTTONED, HALVES, ONE_CELL, SMALL, SORT, TREE_LEVELS } from './limits.ts';
import { type BoardSource, printSource, reset, type Show, type ZombiesScene } from './scene.ts';

/** A board's handle in the core, which outlives single moves so that each costs O(N). */
export interface Board {
  key: symbol;
  source: BoardSource;
  handle: Handle<ZombiesGame>;
}

export interface ZombiesModel extends Model {
  board: Board;
  /** The board's core, with this game's picks on it. */
  core(): ZombiesGame;
  summary: ZombiesSummary;
  picks: Uint32Array;
  /** The reachable margin at the start and after each pick. */
  margins: Float64Array;
  /** Picks are judged once the game is over, or on request. */
  hasVerdicts: boolean;
  /** `firstStep` is the step of the proof at which the timeline starts. */
  proof: (Proof & { firstStep: number }) | undefined;
  /** The game's last picks, after the first `from`. */
  tree: { root: Branch; from: number } | undefined;
}

export type ZombiesPosition = Position<ZombiesScene, ZombiesModel>;

/** The scene whose picks each core object currently holds. */
const following = new WeakMap<ZombiesGame, ZombiesScene>();

function boardOf({ input, generated, edits }: BoardSource, previous: Board | undefined): Board {
  const source = { input, generated, edits };
  if (previous && sameParams(printSource(previous.source), printSource(source))) return previous;
  return { key: Symbol('board'), source, handle: new Handle(() => openBoard(source)) };
}

/** Has the computer finish a game on the board's core. A model puts its own picks back when it next needs them. */
function playOut({ handle: { core } }: Board, picks: number[]): void {
  following.delete(core);
  core.follow(picks.join(), 'watch', 'best');
}

/** Milliseconds for a pick. The computer thinks during the one before its own. */
function paceOf({ seat }: ZombiesScene, n: number, step: number): number {
  if (n > SMALL) return n > BUTTONED ? 0 : 560;
  return seat === (step % 2 ? 'you' : 'billy') ? 1600 : 1150;
}

export function open(scene: ZombiesScene, previous?: ZombiesModel): ZombiesModel {
  const board = boardOf(scene, previous?.board);
  const follow = (game: ZombiesGame) => {
    const picks = scene.picks.join();
    const summary = scene.seat === 'both' ? game.replay(picks) : game.follow(picks, scene.seat, scene.bot);
    following.set(game, scene);
    return summary;
  };
  const core = () => {
    const game = board.handle.core;
    if (following.get(game) !== scene) follow(game);
    return game;
  };
  const summary = follow(board.handle.core);
  const margins = core().margins();
  const isOver = summary.length === summary.n;
  const hasVerdicts = isOver || scene.show === 'review';
  const game: ZombiesModel = {
    board,
    core,
    summary,
    picks: core().picks(),
    margins,
    hasVerdicts,
    proof: undefined,
    tree: undefined,
    length: summary.length,
    awaitsMove: !isOver,
    // A watched game is played out already, and waits to be stepped through.
    start: scene.seat === 'watch' ? scene.picks.length : summary.length,
    marks: Uint32Array.from(hasVerdicts ? margins.keys() : []).filter(
      (at) => at > 0 && margins[at] !== margins[at - 1],
    ),
    notes: summary.notes,
    inputSize: 4 * summary.n ** 2,
    inputText: () => (scene.edits.length ? undefined : scene.input) ?? core().text(),
    pace: (step) => paceOf(scene, summary.n, step),
    quiz: (ask, at) => core().quiz(ask, at),
    poll: (ask, at) => core().poll(ask, at),
  };
  return scene.show === 'game' || scene.show === 'review' ? game : explanation(scene.show, game);
}

/** The same game, with its tree or the proof on the timeline. */
function explanation(show: Show, game: ZombiesModel): ZombiesModel {
  const { board, summary } = game;
  // A step lasts long enough for its sentence to be read.
  const run = { ...game, logLength: game.length, start: 0, awaitsMove: false, pace: () => 3200 };
  if (show === 'tree') {
    const from = Math.max(0, summary.n - TREE_LEVELS);
    playOut(board, [...game.picks]);
    const root = board.handle.core.tree(from);
    return { ...run, tree: root && { root, from }, length: summary.n - from, marks: new Uint32Array() };
  }
  const firstStep = show === 'proof' ? HALVES : ONE_CELL;
  const proof = { ...game.core().proof(), firstStep };
  return { ...run, proof, length: SORT + proof.swaps.length + 1 - firstStep, marks: Uint32Array.of(SORT - firstStep) };
}

/** The computer's replies go into the link. A watched game follows from the link as it is. */
export function complete(scene: ZombiesScene, { picks }: ZombiesModel): ZombiesScene {
  return scene.seat === 'watch' || scene.picks.length === picks.length ? scene : { ...scene, picks: [...picks] };
}

/** A program's picks with Billy's replies, as far as the first that is refused. */
export function withPrinted(start: ZombiesScene, output: string): ZombiesScene {
  let scene: ZombiesScene = { ...reset(start), picks: [] };
  for (const [, number] of output.matchAll(/^PICK (\d+)/gm)) {
    const picked = { ...scene, picks: [...scene.picks, Number(number)] };
    const model = attempt(() => open(picked)).value;
    if (!model) break;
    scene = complete(picked, model);
  }
  return scene;
}

/** The user's latest pick that gave something away. */
export function lastMistakeStep({ model, at }: ZombiesPosition): number | undefined {
  return [...model.marks].reverse().find((step) => step <= at && model.core().moment(step - 1).usersTurn);
}
