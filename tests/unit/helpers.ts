import { vi } from 'vitest';
import { Session } from '../../www/app/session/session.ts';
import { documents } from '../../www/app/storage/documents.ts';
import { allGames } from '../../www/games/index.ts';
import { routesFor } from '../../www/pages/index.ts';
import { screenOf } from '../../www/pages/play/screen.ts';

let opened: Promise<unknown> | undefined;

/** Storage that every session made from now on shares. */
export async function freshStorage() {
  for (const area of ['localStorage', 'sessionStorage']) {
    const items = new Map();
    vi.stubGlobal(area, {
      getItem: (key) => items.get(key),
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    });
  }
  opened ??= documents.open();
  await opened;
  await documents.erase(await documents.everything());
}

/** A session with no browser round it, opened on a link. */
export function open(route, params = {}, browser = {}) {
  const session = new Session(routesFor(allGames()), { save: () => true, store: () => undefined, ...browser });
  session.follow({ route, params });
  const now = () => session.current.value;
  return {
    session,
    send: session.send,
    play: (move) => session.send({ type: 'move', move, replying: false }),
    state: () => now().state,
    params: () => JSON.parse(JSON.stringify(now().params)),
    draft: () => session.drafts.of(route).in,
    screen: () => screenOf(now().state, now().state.at, session.presenting.value),
  };
}

/** All that can be had from a value, with each function that needs no argument called. */
export function everythingIn(value) {
  return JSON.stringify(value, (key, part) => {
    if (['progress', 'game'].includes(key)) return undefined;
    return typeof part === 'function' && part.length === 0 ? part() : part;
  });
}
