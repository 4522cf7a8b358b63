import type { Proof, ZombiesGame, ZombiesSummary } from '../../shell/core/core.ts';
import { Handle } from '../../shell/core/handle.ts';
import type { Model, Position } from '../../shell/game/game.ts';
import { sameParams } from '../../shell/url/params.ts';
import { openBoard } from './board.ts';
import { BUTTONED, SORT } from './limits.ts';
import { type BoardSource, printSource, type ZombiesScene } from './scene.ts';

/** It outlives single moves, so that each costs O(N). */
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
  proof: Proof | undefined;
}

export type ZombiesPosition = Position<ZombiesScene, ZombiesModel>;

/** Whose picks each core holds now. */
const following = new WeakMap<ZombiesGame, ZombiesScene>();

function boardOf({ input, generated, edits }: BoardSource, previous: Board | undefined): Board {
  const source = { input, generated, edits };
  if (previous && sameParams(printSource(previous.source), printSource(source))) return previous;
  return { key: Symbol('board'), source, handle: new Handle(() => openBoard(source)) };
}

export function open(scene: ZombiesScene, previous?: ZombiesModel): ZombiesModel {
  const board = boardOf(scene, previous?.board);
  const follow = (game: ZombiesGame) => {
    const summary = game.follow(scene.picks.join(), scene.seat, scene.bot);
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
  const stepMs = summary.n > BUTTONED ? 0 : 560;
  const game: ZombiesModel = {
    board,
    core,
    summary,
    picks: core().picks(),
    margins,
    proof: undefined,
    length: summary.length,
    awaitsMove: !scene.proof && summary.length < summary.n,
    // A watched game is played out already, and waits to be stepped through.
    start: scene.seat === 'watch' ? scene.picks.length : summary.length,
    marks: Uint32Array.from(margins.keys()).filter((at) => at > 0 && margins[at] !== margins[at - 1]),
    notes: summary.notes,
    inputSize: 4 * summary.n ** 2,
    inputText: () => (scene.edits.length ? undefined : scene.input) ?? core().text(),
    pace: () => stepMs,
    quiz: (ask, at) => core().quiz(ask, at),
    poll: (ask, at) => core().poll(ask, at),
  };
  if (!scene.proof) return game;
  const proof = core().proof();
  const length = SORT + proof.swaps.length + 1;
  return { ...game, proof, length, logLength: game.length, start: 0, marks: Uint32Array.of(SORT), pace: () => 1400 };
}

/** The computer's replies go into the link. A watched game follows from the link as it is. */
export function complete(scene: ZombiesScene, { picks }: ZombiesModel): ZombiesScene {
  return scene.seat === 'watch' || scene.picks.length === picks.length ? scene : { ...scene, picks: [...picks] };
}

/** The user's latest pick that gave something away. */
export function lastSlip({ model, at }: ZombiesPosition): number | undefined {
  return [...model.marks].reverse().find((step) => step <= at && model.core().moment(step - 1).usersTurn);
}
