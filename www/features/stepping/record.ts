import type { Params } from '../../app/links/params.ts';
import { refuse } from '../../core/errors.ts';
import type { Source } from '../../runners/base/source.ts';
import type { Game } from '../game/game.ts';
import { parsePosition } from '../game/position.ts';
import { problemOf } from '../statement/problem.ts';
import { faultInWords } from './fault.ts';
import { follow } from './follow.ts';
import { MOST_RECORDED, type Recording } from './recording.ts';

/**
 * A program's run on the input of a link to its game, and that link with the moves that it made in a live game.
 * Rejects with an error for the user if it cannot be made.
 */
export async function record(
  game: Game,
  source: Omit<Source, 'game'>,
  params: Params,
): Promise<{ recording: Recording; params: Params }> {
  const [{ scene, model }, control] = [parsePosition(game, params), new AbortController()];
  const steps = (game.rightRun ? game.open(game.rightRun(scene)) : model).length;
  try {
    const input = model.inputText().replace(/\n?$/, '\n');
    const { lines, ends, snapshots, printed, fault } = await follow(
      { problem: problemOf(game), source, input, steps },
      () => {},
      control.signal,
    );
    if (lines.length > MOST_RECORDED) refuse('lines-too-many', { most: MOST_RECORDED });
    await snapshots.fetchAround(lines.length >> 1);
    const played = game.withPrinted?.(scene, printed);
    const recording = {
      lines: [...lines],
      snapshots: Array.from(lines, (_, at) => snapshots.at(at) ?? refuse('lines-lost')),
      ends: played ? ends?.slice(0, game.open(played).length + 1) : ends,
      fault: fault && faultInWords(fault.diagnostic),
    };
    return { recording, params: played ? { ...game.print(played), at: '0' } : params };
  } finally {
    control.abort();
  }
}
