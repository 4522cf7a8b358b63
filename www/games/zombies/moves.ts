// What each move does to a zombie game.
import type { SceneChange } from '../../shell/game/game.ts';
import { lastSlip, type ZombiesPosition } from './model.ts';
import { type Generated, type Place, restart, withInput, type ZombiesMove, type ZombiesScene } from './scene.ts';

type Change = SceneChange<ZombiesScene> | undefined;

const FIRST_BOARD: Generated = { n: 8, seed: 1, kind: 'uniform' };

/** The cell to edit, which a link may have put off the board. */
export function selectedCell({ scene, model }: ZombiesPosition): Place {
  const { row, column } = scene.display.selected;
  return { row: Math.min(row, model.summary.n), column: Math.min(column, model.summary.n) };
}

/** Drops every pick after the first `at`. */
function cutBack({ scene, model }: ZombiesPosition, at: number | undefined): Change {
  return at === undefined ? undefined : { scene: { ...scene, picks: [...model.picks.subarray(0, at)] }, at };
}

function editCell(position: ZombiesPosition, count: number): Change {
  const { row, column } = selectedCell(position);
  const others = position.scene.edits.filter((edit) => edit.row !== row || edit.column !== column);
  return { scene: { ...restart(position.scene), edits: [...others, { row, column, count }] } };
}

export function update(position: ZombiesPosition, move: ZombiesMove): Change {
  const { scene, model, at } = position;
  const moment = () => (scene.proof ? undefined : model.core().moment(at));
  switch (move.type) {
    case 'pick':
      if (!moment()?.usersTurn) return undefined;
      // It takes the place of whatever followed.
      return { scene: { ...scene, picks: [...model.picks.subarray(0, at), move.number] }, motion: 'move', at: at + 2 };
    case 'takeBack':
      return cutBack(position, moment()?.takeBack);
    case 'retry': {
      const slip = lastSlip(position);
      return cutBack(position, slip && slip - 1);
    }
    case 'newGame':
      return { scene: restart(scene), at: scene.seat === 'watch' ? 0 : undefined };
    case 'seat':
      return { scene: { ...restart(scene), seat: move.seat } };
    case 'bot':
      return { scene: { ...scene, picks: [], proof: false, bot: move.bot } };
    case 'generate':
      return {
        scene: { ...withInput(scene, undefined), generated: { ...FIRST_BOARD, ...scene.generated, ...move.changes } },
      };
    case 'select':
      return {
        scene: { ...scene, display: { ...scene.display, selected: { ...selectedCell(position), ...move.cell } } },
      };
    case 'editCell':
      return editCell(position, move.count);
    case 'totals':
      return { scene: { ...scene, display: { ...scene.display, totals: move.on } } };
    case 'proof':
      return { scene: { ...scene, proof: move.on }, explains: move.on };
    case 'demonstrate':
      return {
        scene: { ...withInput(scene, move.board), seat: 'watch', bot: move.strategy },
        motion: 'play',
        replacesInput: true,
      };
  }
}
