// What each move does to a zombie game.
import type { SceneChange } from '../../features/game/game.ts';
import { lastMistakeStep, type ZombiesPosition } from './model.ts';
import {
  type BoardSource,
  type CellAddress,
  freshBoard,
  type Generated,
  reset,
  restart,
  type Show,
  withInput,
  type ZombiesMove,
  type ZombiesScene,
} from './scene.ts';

type Change = SceneChange<ZombiesScene> | undefined;

const FIRST_BOARD: Generated = { n: 8, seed: 1, kind: 'uniform' };

/** The cell to edit, which a link may have put off the board. */
export function selectedCell({ scene, model }: ZombiesPosition): CellAddress {
  const { row, column } = scene.display.selected;
  return { row: Math.min(row, model.summary.n), column: Math.min(column, model.summary.n) };
}

/** Drops every pick after the first `at`. */
function cutBack({ scene, model }: ZombiesPosition, at: number | undefined): Change {
  return at === undefined ? undefined : { scene: { ...scene, picks: [...model.picks.subarray(0, at)] }, at };
}

function changeShow({ scene: now, model, at }: ZombiesPosition, show: Show): Change {
  const scene = { ...now, show };
  if (show === 'game') return { scene, at: now.show === 'review' ? model.length : undefined };
  // The review of a finished game opens on the first pick that gave something away.
  if (show === 'review') return { scene, at: at === model.summary.n ? (model.marks[0] ?? 1) : at };
  return { scene, at: 0, motion: 'play', explains: show !== 'tree' };
}

function editCell(position: ZombiesPosition, count: number): Change {
  const { row, column } = selectedCell(position);
  const others = position.scene.edits.filter((edit) => edit.row !== row || edit.column !== column);
  return { scene: { ...restart(position.scene), edits: [...others, { row, column, count }] } };
}

/** A board that was dealt to defeat the tempting rules is followed by another. */
function nextBoard({ input, generated, edits }: ZombiesScene): BoardSource | undefined {
  if (input !== undefined || edits.length) return undefined;
  return generated?.kind === 'tricky' ? freshBoard(generated.n) : undefined;
}

export function update(position: ZombiesPosition, move: ZombiesMove): Change {
  const { scene, model, at } = position;
  const moment = () => (model.proof || model.tree ? undefined : model.core().moment(at));
  switch (move.type) {
    case 'pick':
      if (!moment()?.usersTurn) return undefined;
      // A new pick replaces any picks after this position.
      return { scene: { ...scene, picks: [...model.picks.subarray(0, at), move.number] }, motion: 'move', at: at + 2 };
    case 'takeBack':
      return cutBack(position, moment()?.takeBack);
    case 'retry': {
      const mistake = lastMistakeStep(position);
      return cutBack({ ...position, scene: { ...scene, show: 'game' } }, mistake && mistake - 1);
    }
    case 'newGame':
      return { scene: { ...restart(scene), ...nextBoard(scene) }, at: scene.seat === 'watch' ? 0 : undefined };
    case 'seat':
      return {
        scene: { ...restart(move.seat === 'both' ? reset(scene) : scene), seat: move.seat },
        notice: model.awaitsMove && scene.picks.length > 1 ? 'input-replaced' : undefined,
      };
    case 'generate':
      return {
        scene: { ...withInput(scene, undefined), generated: { ...FIRST_BOARD, ...scene.generated, ...move.changes } },
        replacesInput: scene.input !== undefined || scene.edits.length > 0 || scene.picks.length > 1,
      };
    case 'select':
      return {
        scene: { ...scene, display: { ...scene.display, selected: { ...selectedCell(position), ...move.cell } } },
      };
    case 'editCell':
      return editCell(position, move.count);
    case 'totals':
      return { scene: { ...scene, display: { ...scene.display, totals: move.on } } };
    case 'show':
      return changeShow(position, move.show);
  }
}
