// The scene on screen, and the one way to change it. A scene is opened before it replaces anything.
import { signal } from '@preact/signals';
import { numberIn } from '../core/core.ts';
import { attempt, type Problem } from '../core/errors.ts';
import type { Game, Model, Page } from '../game/game.ts';
import type { Params, Route, Scene } from '../url/link.ts';

export interface Play {
  game: Game;
  model: Model;
  params: Params;
  at: number;
}

/** How a change goes into the browser's history. */
export type Entry = 'push' | 'replace' | 'none';

interface Opened {
  scene: Scene;
  play?: Play;
  entry: Entry;
  /** The timeline plays up to the new step, rather than jumping there. */
  glide?: 'step' | 'move';
}

/** These change how a game is shown, not the game, so they neither reopen it nor add to history. */
const VIEW_KEYS = ['at', 'phase', 'tab', 'predict', 'totals'];

export const routes = { games: [] as Game[], pages: [] as Page[] };
export const current = signal<Opened>({ scene: { route: 'duel', params: {} }, entry: 'none' });
/** Where each route was left. */
export const places = new Map<Route, Params>();

export function register(games: Game[], pages: Page[]): void {
  Object.assign(routes, { games, pages });
}

function sameGame(a: Params, b: Params): boolean {
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key] || VIEW_KEYS.includes(key));
}

/** Throws a problem if the parameters are bad. */
export function openPlay(game: Game, params: Params, previous?: Play): Play {
  const asked = params.at === undefined ? undefined : numberIn('at', params.at, 0, 2 ** 32 - 1);
  const model = previous && sameGame(previous.params, params) ? previous.model : game.open(params, previous?.model);
  return { game, model, params: { ...params, ...model.completed }, at: Math.min(asked ?? model.start, model.length) };
}

export function show(scene: Scene, entry: Entry = 'push', glide?: Opened['glide']): Problem | undefined {
  const { play: before } = current.peek();
  const game = routes.games.find(({ id }) => id === scene.route);
  const { value: play, problem } = attempt(() => {
    routes.pages.find(({ id }) => id === scene.route)?.check(scene.params);
    return game && openPlay(game, scene.params, before?.game === game ? before : undefined);
  });
  if (problem) return problem;
  const params = play?.params ?? scene.params;
  places.set(scene.route, params);
  current.value = { scene: { route: scene.route, params }, play, entry, glide };
}

/** Changes some parameters of the scene; `undefined` removes one. */
export function change(patch: Params, glide?: Opened['glide'], entry?: Entry): Problem | undefined {
  const { route, params: before } = current.peek().scene;
  const params = { ...before, ...patch };
  return show({ route, params }, entry ?? (sameGame(before, params) ? 'replace' : 'push'), glide);
}

/** Goes back to where a route was left. */
export function resume(route: Route, entry: Entry): void {
  if (show({ route, params: places.get(route) ?? {} }, entry)) show({ route, params: {} }, entry);
}

export function visit(route: Route): void {
  if (route !== current.peek().scene.route) resume(route, 'push');
}
