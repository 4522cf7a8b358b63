// Builds bots and plays matches with the pack `runner`, outside any page of the arena.
import { loadRunner } from './tracing.ts';

export const inC = (body, globals = '') => ({
  language: 'c',
  text: `#include "arena.h"\n${globals}\nint choose(int turn, int mine, int theirs, int their_last) {\n${body}\n}\n`,
});

export const house = (player, seed = 1) => ({ type: 'house', player, seed });

/** Plays each pair in turn, in one ring. A player is a source, with a `seed` if it matters, or else as the ring takes it. */
export async function recordsOf(page, pairs) {
  await loadRunner(page);
  return page.evaluate(async (pairs) => {
    const control = new AbortController();
    const [ring, bots, records] = [runner.openRing(control.signal), new Map(), []];
    const seated = async ({ seed = 1, ...player }) => {
      if (!player.text) return { seed, ...player };
      if (!bots.has(player.text)) bots.set(player.text, (await runner.buildBot(player, () => {}, control.signal)).bot);
      return { type: 'bot', bot: bots.get(player.text), seed };
    };
    for (const [first, second] of pairs) records.push(await ring.play(await seated(first), await seated(second)));
    control.abort();
    return records;
  }, pairs);
}
