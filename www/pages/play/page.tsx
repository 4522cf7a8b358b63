// The page on which a game is played: one of its levels, or else freely.
import { GAME_FORMAT, PARAMS, validated } from '../../app/files/formats.ts';
import type { Params } from '../../app/links/params.ts';
import type { CommonIntent } from '../../app/session/intents.ts';
import type { Change, Page, PageProps } from '../../app/session/page.ts';
import type { Game } from '../../features/game/game.ts';
import { type Level, type LevelIntent, openLevel, printLevel, updateLevel } from '../../features/level/level.ts';
import { openPlay, type Play, type PlayIntent, printPlay, updatePlay } from '../../features/play/state.ts';
import { FreePlay } from './FreePlay.tsx';
import { LevelScreen } from './LevelScreen.tsx';
import { Saves } from './Saves.tsx';
import './play.css';

/** Free play waits as it was left. */
interface InLevel {
  level: Level;
  freePlay: Params;
}

type State = Play | InLevel;
type Intent = PlayIntent | LevelIntent;

function open(game: Game, params: Params, previous: State | undefined): State {
  if (params.level === undefined) return openPlay(game, params, previous && 'level' in previous ? undefined : previous);
  const freePlay = previous && ('level' in previous ? previous.freePlay : printPlay(previous));
  return { level: openLevel(game, params), freePlay: freePlay ?? {} };
}

function update(state: State, intent: Intent | CommonIntent): Change<State> | undefined {
  if (!('level' in state)) return updatePlay(state, intent as PlayIntent | CommonIntent);
  // A file that is dropped on a level is for free play.
  if (intent.type === 'text' || intent.type === 'rulesFile' || intent.type === 'showInput')
    return updatePlay(openPlay(state.level.game, state.freePlay), intent);
  const level = updateLevel(state.level, intent as LevelIntent);
  return level && { state: { ...state, level }, kind: 'display' };
}

function View({ state, subscribe, ...props }: PageProps<State, Intent>) {
  if ('level' in state) return <LevelScreen {...props} {...state} />;
  return (
    <FreePlay
      {...props}
      state={state}
      subscribe={(listener) => subscribe((next, motion) => 'level' in next || listener(next, motion))}
    />
  );
}

export function playPage(game: Game): Page<State, Intent> {
  return {
    open: (params, previous) => open(game, params, previous),
    print: (state) => ('level' in state ? printLevel(state.level) : printPlay(state)),
    update,
    // Undo would take a move back in a level.
    documentOf: (state) => ('level' in state ? 'level' : undefined),
    // Whoever is sent a level starts it afresh.
    forSharing: (state) => ('level' in state ? { level: String(state.level.number) } : printPlay(state)),
    afterPresent: (state) => ('level' in state ? state : { ...state, folded: state.folded || undefined }),
    fromFile: (saved) =>
      saved.format === GAME_FORMAT && saved.game === game.id ? validated(PARAMS, saved.params) : undefined,
    View,
    Share: ({ state, ...props }) => ('level' in state ? null : <Saves {...props} state={state} />),
  };
}
