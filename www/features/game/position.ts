// Opening a game at a step, and drawing it for an audience. Play and lessons share both.
import { computed } from '@preact/signals';
import { type Params, parseNumber, printUnless, sameParams } from '../../app/links/params.ts';
import type { Audience, Game, Position, SceneChange, View } from './game.ts';
import { runNames } from './rules.ts';
import type { Scene } from './scene.ts';

export function isSameGame(game: Game, a: Scene, b: Scene): boolean {
  return a === b || sameParams(game.print(a), game.print({ ...b, display: a.display }));
}

/** Throws if the core refuses the scene. */
export function openPosition(game: Game, { scene, at }: SceneChange, previous?: Position): Position {
  const same = previous && isSameGame(game, previous.scene, scene) ? previous : undefined;
  const model = same?.model ?? game.open(scene, previous?.model);
  return {
    scene: game.complete?.(scene, model) ?? scene,
    model,
    at: Math.max(0, Math.min(at ?? same?.at ?? model.start, model.length)),
  };
}

export function parsePosition(game: Game, params: Params, previous?: Position): Position {
  const at = parseNumber(params, 'at', 0, 2 ** 32 - 1);
  const position = openPosition(game, { scene: game.parse(params), at }, previous);
  return at === undefined ? { ...position, at: position.model.start } : position;
}

export function printPosition(game: Game, { scene, model, at }: Position): Params {
  return { ...game.print(scene), at: printUnless(at, model.start) };
}

export const CARD: Audience = { hidden: true, peeking: false, place: 'card' };

const SETTLED = computed(() => 1);
const ignore = (): undefined => undefined;

/** A static view that ignores moves. Callers override `progress`, `play` and `send` to bring it to life. */
export function viewOf(game: Game, position: Position, audience: Audience): View {
  const { scene, at } = position;
  const { headings, row } = game.log(position, audience);
  return {
    frame: game.frame(position, audience),
    at,
    hidden: audience.hidden,
    place: audience.place,
    question: audience.question,
    level: audience.level,
    progress: SETTLED,
    log: { headings, row: (step) => (step <= at ? row(step) : undefined) },
    rules: { game, link: scene.rules, comparison: scene.comparison, names: runNames(game, scene) },
    predicting: false,
    replying: false,
    play: ignore,
    send: ignore,
  };
}
