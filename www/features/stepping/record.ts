import type { Params } from '../../app/links/params.ts';
import { refuse } from '../../core/errors.ts';
import type { Source } from '../../runners/base/source.ts';
import type { Game } from '../game/game.ts';
import { parsePosition } from '../game/position.ts';
import { problemOf } from '../statement/problem.ts';
import { faultInWords } from './fault.ts';
import { follow } from './follow.ts';
import { MOST_RECORDED, type Recording } from './recording.ts';

/** A program's run on the input of a link to its game. Rejects with an error for the user if it cannot be made. */
export async function record(game: Game, source: Omit<Source, 'game'>, params: Params): Promise<Recording> {
  const [{ model }, control] = [parsePosition(game, params), new AbortController()];
  try {
    const input = model.inputText().replace(/\n?$/, '\n');
    const { lines, ends, snapshots, fault } = await follow(
      { problem: problemOf(game), source, input, steps: model.length },
      () => {},
      control.signal,
    );
    if (lines.length > MOST_RECORDED) refuse('lines-too-many', { most: MOST_RECORDED });
    await snapshots.fetchAround(lines.length >> 1);
    return {
      lines: [...lines],
      snapshots: Array.from(lines, (_, at) => snapshots.at(at) ?? refuse('lines-lost')),
      ends,
      fault: fault && faultInWords(fault.diagnostic),
    };
  } finally {
    control.abort();
  }
}
