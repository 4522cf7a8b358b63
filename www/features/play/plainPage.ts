// The default handling of files and intents, for a page that has none of its own.

import { type Dropped, readText } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import type { Page } from '../../app/session/page.ts';
import { asInputError, refuse } from '../../core/errors.ts';
import type { Game } from '../game/game.ts';

/** Opens an input in the first of `games` that reads it. */
async function openInput([first]: Dropped[], games: Pick<Game, 'id'>[], send: Send): Promise<void> {
  if (!first) return;
  const text = await readText(first.file).catch(asInputError);
  if (typeof text !== 'string') throw text;
  for (const { id } of games) {
    const error = send({ type: 'open', link: { route: id, params: { in: text || '\n' } } });
    if (!error) return;
    if (games.length === 1) throw { ...error, file: first.file.name };
  }
  refuse('file-fits-no-game', { name: first.file.name });
}

export function plainPage<State>(games: Pick<Game, 'id'>[]): Pick<Page<State, never>, 'update' | 'receive'> {
  return {
    update: () => undefined,
    receive: (files, _, send) => openInput(files, games, send),
  };
}
