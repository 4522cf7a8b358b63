// What the core's list of games says of each.
import { type GameInfo, games, type LevelInfo, levels, type RulesInfo, rulesInfo } from './core.ts';

const MOST_KEPT = 64;

let list: GameInfo[] | undefined;
const levelLists = new Map<string, LevelInfo[]>();
const described = new Map<string, RulesInfo>();

export function gameList(): GameInfo[] {
  list ??= games();
  return list;
}

export function gameInfo(id: string): GameInfo {
  const info = gameList().find(({ name }) => name === id);
  if (!info) throw new Error(`The core has no game "${id}".`);
  return info;
}

export function levelsOf(game: string): LevelInfo[] {
  const found = levelLists.get(game) ?? levels(game);
  levelLists.set(game, found);
  return found;
}

/** A game's rules in every form that the page shows. Throws if `link` is refused. */
export function rulesOf(game: string, link: string): RulesInfo {
  const key = `${game} ${link}`;
  const rules = described.get(key) ?? rulesInfo(game, link);
  if (described.size >= MOST_KEPT) described.clear();
  described.set(key, rules);
  return rules;
}
