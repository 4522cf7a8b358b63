// A game being played, and what each intent does to it.

import { type Params, parseFlag, printFlag, printUnless } from '../../app/links/params.ts';
import type { CommonIntent } from '../../app/session/intents.ts';
import type { Change } from '../../app/session/page.ts';
import { rulesFromFile } from '../../core/core.ts';
import { gameInfo } from '../../core/games.ts';
import type { Motion } from '../../ui/playback/playback.ts';
import type { Example, Game, Position, SceneChange, ViewIntent } from '../game/game.ts';
import { isSameGame, openPosition, parsePosition, printPosition } from '../game/position.ts';
import { withRules } from '../game/rules.ts';

export const TABS = ['why', 'input', 'rules'] as const;
export type Tab = (typeof TABS)[number];

export interface Play extends Position {
  game: Game;
  tab: Tab;
  /** Whether the side panel is folded away. By default it is folded only in Present. */
  folded: boolean | undefined;
  predicting: boolean;
  // This and later fields are not in the link. A step past the end reveals the answer until the next step back.
  /** One press too many at the end reveals the answer only until the next step back. */
  revealed: 'no' | 'at-end' | 'yes';
  peeking: boolean;
  /** In predict mode: the guess about the step after `at`; or, once `marked`, about step `at`. */
  prediction: { guess: string; marked: boolean } | undefined;
  /** The input as it was made to fit the rules, and the game whose input it was made from. */
  refitted: { input: string | undefined; from: Omit<Position, 'at'> } | undefined;
}

export type PlayIntent =
  | Exclude<ViewIntent, { type: 'save' }>
  | { type: 'move'; move: unknown; replying: boolean }
  | { type: 'forward' | 'back' | 'advance' | 'playOn' | 'toggleReveal' | 'reset' | 'fold' }
  | { type: 'tab'; tab: Tab }
  | { type: 'example'; example: Example }
  | { type: 'guess'; guess: string; isFinal: boolean };

const FRESH = { revealed: 'no', peeking: false, prediction: undefined } as const;

export function openPlay(game: Game, params: Params, previous?: Play): Play {
  return {
    ...parsePosition(game, params, previous),
    ...FRESH,
    game,
    tab: params.tab === 'explore' ? 'rules' : (TABS.find((name) => name === params.tab) ?? 'why'),
    folded: parseFlag(params, 'fold') || (previous?.folded === false ? false : undefined),
    predicting: !!game.nextAsk && parseFlag(params, 'predict'),
    refitted: previous?.refitted,
  };
}

export function printPlay(play: Play): Params {
  return {
    ...printPosition(play.game, play),
    tab: printUnless(play.tab, 'why'),
    fold: printFlag(!!play.folded),
    predict: printFlag(play.predicting),
  };
}

const display = (state: Play, motion?: Motion): Change<Play> => ({ state, kind: 'display', motion });

function stepTo(play: Play, to: number): Play {
  const { game, scene, model, revealed } = play;
  const at = Math.max(0, Math.min(to, model.length));
  if (at === play.at) return play;
  return {
    ...play,
    ...FRESH,
    at,
    scene: game.afterStep?.(scene) ?? scene,
    revealed: revealed === 'yes' ? 'yes' : 'no',
  };
}

function forward(play: Play): Change<Play> {
  const { at, model, prediction, revealed } = play;
  if (prediction?.marked) return display({ ...play, prediction: undefined });
  if (at === model.length) {
    const move = model.awaitsMove ? play.game.modelMove?.(play) : undefined;
    const moved = move === undefined ? undefined : makeMove(play, move, false);
    if (moved) return moved;
    return display(revealed === 'no' && !model.awaitsMove ? { ...play, revealed: 'at-end' } : play, 'jump');
  }
  const marked = prediction?.guess.trim() ? { ...prediction, marked: true } : undefined;
  return display({ ...stepTo(play, at + 1), prediction: marked }, 'step');
}

function changeScene(play: Play, change: SceneChange): Change<Play> {
  const { game, scene, revealed } = play;
  const { motion, replacesInput } = change;
  const next: Play = {
    ...play,
    ...openPosition(game, change, play),
    tab: change.explains ? 'why' : play.tab,
    predicting: play.predicting && !change.takesMoves,
  };
  if (isSameGame(game, scene, next.scene) && !replacesInput) {
    return display(next.at === play.at ? next : { ...next, ...FRESH, revealed }, motion);
  }
  // A live move goes on with the same game, so what was revealed of it stays so.
  const stillRevealed = motion === 'move' && revealed === 'yes';
  return {
    state: { ...next, ...FRESH, revealed: stillRevealed ? 'yes' : 'no' },
    kind: 'edit',
    motion: motion ?? 'jump',
    replaces: replacesInput ? ['in'] : undefined,
  };
}

/** A program's log belongs to the game that it ran, and to no other. */
function changeGame(play: Play, change: SceneChange): Change<Play> {
  const { scene } = change;
  const keepsLog = scene.comparison?.log === undefined || isSameGame(play.game, play.scene, scene);
  return changeScene(play, keepsLog ? change : { ...change, scene: { ...scene, comparison: undefined } });
}

/** Refitting always starts from the user's original input, so that restoring the old rules restores it too. */
function changeRules(play: Play, link: string, scene = play.scene): Change<Play> {
  const from = play.refitted && play.refitted.input === scene.input ? play.refitted.from : { scene, model: play.model };
  const fitted = withRules(play.game, { model: from.model, scene: { ...scene, input: from.scene.input } }, link);
  const { input } = fitted.scene;
  const refitted = fitted.refitted ? { input, from } : undefined;
  const change = changeScene({ ...play, refitted }, { scene: fitted.scene, at: play.at });
  return { ...change, notice: refitted && input !== scene.input ? 'input-refitted' : undefined };
}

/** An example is written for the problem's rules, and is then put under those on screen. */
function showExample(play: Play, example: Example): Change<Play> {
  const { game, scene: now } = play;
  const plain = { ...game.withInput(now, undefined), rules: '', comparison: undefined, ...example.scene };
  const { scene, refitted } = withRules(game, openPosition(game, { scene: plain }), now.rules);
  const kept = now.comparison?.rules === undefined ? undefined : now.comparison;
  const change = { scene: { ...scene, comparison: scene.comparison ?? kept }, at: example.at, replacesInput: true };
  const isOwnWork = now.input !== undefined && !game.examples.some((other) => other.scene.input === now.input);
  return {
    ...startAfresh(play, change),
    notice: refitted ? 'input-refitted' : isOwnWork ? 'input-replaced' : undefined,
  };
}

function startAfresh(play: Play, change: SceneChange): Change<Play> {
  const changed = changeGame(play, { ...change, replacesInput: true });
  return { ...changed, state: { ...changed.state, at: change.at ?? changed.state.model.start } };
}

function makeMove(play: Play, move: unknown, replying: boolean): Change<Play> | undefined {
  const change = play.game.update?.(play, move);
  if (!change || (change.motion === 'move' && replying)) return undefined;
  if (change.replacesInput) return { ...startAfresh(play, change), notice: 'input-replaced' };
  return { ...changeGame(play, change), notice: change.notice };
}

/** Throws if the intent is refused. */
export function updatePlay(play: Play, intent: PlayIntent | CommonIntent): Change<Play> | undefined {
  const { game, scene, model, at } = play;
  switch (intent.type) {
    case 'forward':
      return forward(play);
    case 'back':
      return display(stepTo(play, at - 1), 'jump');
    case 'seek':
      return display(stepTo(play, intent.to), 'jump');
    case 'advance':
      return display(stepTo(play, at + 1), 'auto');
    case 'playOn':
      return at === model.length ? display(stepTo(play, 0), 'play') : display(stepTo(play, at + 1), 'auto');
    case 'tab':
      return display({ ...play, tab: intent.tab, folded: false });
    case 'fold':
      return display({ ...play, folded: true });
    case 'showInput':
      return display({ ...play, tab: 'input', folded: false });
    case 'reveal':
      return display({ ...play, revealed: 'yes' });
    case 'toggleReveal':
      return display({ ...play, revealed: play.revealed === 'no' ? 'yes' : 'no' });
    case 'peek':
      return display({ ...play, peeking: true });
    case 'predict':
      return display({ ...play, ...FRESH, predicting: intent.on });
    case 'guess': {
      if (play.prediction?.marked || at === model.length) return undefined;
      const guessed = { ...play, prediction: { guess: intent.guess, marked: false } };
      return intent.isFinal ? forward(guessed) : display(guessed);
    }
    case 'move':
      return makeMove(play, intent.move, intent.replying);
    case 'text':
      // An empty input is a live game that has not begun; an empty text must be refused instead.
      return startAfresh(play, { scene: game.withInput(scene, intent.text || '\n') });
    case 'example':
      return showExample(play, intent.example);
    case 'rules':
      return changeRules(play, intent.link);
    case 'rulesFile':
      if (!gameInfo(game.id).hasRules) return undefined;
      return { ...changeRules(play, rulesFromFile(game.id, intent.text)), kind: 'edit', notice: 'rules-opened' };
    case 'compare':
      return changeScene(play, { scene: { ...scene, comparison: intent.comparison }, at });
    case 'reset':
      return changeRules(play, '', game.reset?.(scene));
  }
}
