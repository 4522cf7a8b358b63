// One level being played: its scene with the player's changes, and what the core makes of them.
import { type Params, parseNumber } from '../../app/links/params.ts';
import { type LevelInfo, type LevelOutcome, levelOutcome } from '../../core/core.ts';
import { levelsOf } from '../../core/games.ts';
import type { Motion } from '../../ui/playback/playback.ts';
import type { Game, Position, SceneChange, ViewIntent } from '../game/game.ts';
import { isSameGame, openPosition, parsePosition } from '../game/position.ts';
import { withRules } from '../game/rules.ts';
import { winOf } from '../student/student.ts';

export interface Level extends Position {
  game: Game;
  /** From 1. */
  number: number;
  /** It is played move by move; or set up and then run; or answered. */
  kind: 'live' | 'set-up' | 'question';
  /** The player's values for the parameters that the level leaves free. */
  attempt: Params;
  /** Undefined while a live game goes on, or a question is unanswered. */
  outcome: LevelOutcome | undefined;
  // The rest is not in the link.
  isHinted: boolean;
  /** The attempt is one of ours, and so no win of the player's. */
  isShown: boolean;
  /** How the picture comes to this state. */
  motion: Motion | undefined;
}

export type LevelIntent =
  | ViewIntent
  | { type: 'move'; move: unknown; replying: boolean }
  | { type: 'forward' | 'back' | 'advance' | 'run' | 'retry' | 'hint' }
  /** Shows the level's solution, or another attempt. */
  | { type: 'show'; attempt?: Params; motion: Motion };

type Place = Pick<Level, 'game' | 'number'>;

const infoOf = ({ game, number }: Place) => levelsOf(game.id)[number - 1] as LevelInfo;
const sceneOf = (place: Place): Params => Object.fromEntries(infoOf(place).scene);

/** The parameters that the level leaves free, where they differ from its own. */
function attemptIn(place: Place, params: Params): Params {
  const scene = sceneOf(place);
  const changed = infoOf(place).free.filter((key) => params[key] !== undefined && params[key] !== scene[key]);
  return Object.fromEntries(changed.map((key) => [key, params[key]]));
}

/** Throws if the attempt changes what the level fixes. */
function judged(place: Place, { scene }: Position, guess: string | undefined): Pick<Level, 'attempt' | 'outcome'> {
  const attempt = attemptIn(place, { ...place.game.print(scene), guess });
  const params = Object.entries({ ...sceneOf(place), ...attempt }) as [string, string][];
  return { attempt, outcome: levelOutcome(place.game.id, place.number, params) };
}

function withAttempt(place: Place, params: Params): Omit<Level, 'isHinted' | 'isShown' | 'motion'> {
  const { game, number } = place;
  const isLive = parsePosition(game, sceneOf(place)).model.awaitsMove;
  const kind = isLive ? 'live' : infoOf(place).free.includes('guess') ? 'question' : 'set-up';
  const position = parsePosition(game, { ...sceneOf(place), ...attemptIn(place, params) });
  const at = isLive ? position.model.length : 0;
  return { game, number, kind, ...position, at, ...judged(place, position, params.guess) };
}

/** Throws if there is no such level, or the core refuses the attempt. */
export function openLevel(game: Game, params: Params): Level {
  const number = parseNumber(params, 'level', 1, levelsOf(game.id).length) ?? 1;
  const opening = game.levels?.opening?.(number, (earlier) => winOf(game.id, earlier));
  const level = withAttempt({ game, number }, { ...opening, ...params });
  return { ...level, isHinted: false, isShown: false, motion: 'jump' };
}

/** What a link holds of the attempt. One of ours would open again as the player's own. */
export const ownAttempt = ({ attempt, isShown }: Level): Params => (isShown ? {} : attempt);

export const printLevel = (level: Level): Params => ({ level: String(level.number), ...ownAttempt(level) });

/** The outcome, once the game has been played as far as that. */
export function endingOf({ kind, at, model, outcome }: Level): LevelOutcome | undefined {
  return kind === 'question' || at === model.length ? outcome : undefined;
}

function stepTo(level: Level, to: number, motion: Motion): Level {
  return { ...level, at: Math.max(0, Math.min(to, level.model.length)), motion };
}

function changeScene(level: Level, change: SceneChange): Level {
  const position = openPosition(level.game, change, level);
  if (isSameGame(level.game, level.scene, position.scene)) return { ...level, ...position, motion: undefined };
  return {
    ...level,
    ...position,
    ...judged(level, position, undefined),
    isShown: false,
    motion: change.motion ?? 'jump',
  };
}

/** A live game takes no move back, which would let a player see the reply first. */
function makeMove(level: Level, move: unknown, replying: boolean): Level | undefined {
  if (level.kind === 'live' && (replying || level.outcome || level.at < level.model.length)) return undefined;
  const change = level.game.update?.(level, move);
  return change && changeScene(level, change);
}

/** What was set up is kept, to be changed. */
function retry(level: Level): Level {
  const fresh = level.kind === 'set-up' ? { at: 0 } : withAttempt(level, level.game.levels?.retry?.() ?? {});
  return { ...level, ...fresh, isShown: level.isShown && level.kind === 'set-up', motion: 'jump' };
}

/** Throws if the intent is refused, and returns nothing if it changes nothing. */
export function updateLevel(level: Level, intent: LevelIntent): Level | undefined {
  switch (intent.type) {
    case 'move':
      return makeMove(level, intent.move, intent.replying);
    case 'rules':
      return changeScene(level, { scene: withRules(level.game, level, intent.link).scene, at: 0 });
    case 'answer':
      return { ...level, ...judged(level, level, intent.guess), isShown: false, motion: undefined };
    case 'run':
      return stepTo(level, 0, 'play');
    case 'advance':
      return stepTo(level, level.at + 1, 'auto');
    case 'forward':
      return stepTo(level, level.at + 1, 'step');
    case 'back':
      return stepTo(level, level.at - 1, 'jump');
    case 'seek':
      return stepTo(level, intent.to, 'jump');
    case 'retry':
      return retry(level);
    case 'hint':
      return { ...level, isHinted: !level.isHinted, motion: undefined };
    case 'show': {
      const shown = withAttempt(level, intent.attempt ?? Object.fromEntries(infoOf(level).solution));
      return { ...level, ...shown, at: 0, isShown: true, motion: shown.kind === 'question' ? 'jump' : intent.motion };
    }
  }
}
