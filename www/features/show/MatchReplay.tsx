import { useState } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import type { ShownBout } from '../game/game.ts';
import { Replay } from '../judging/Replay.tsx';
import { boutsOfMatch } from './bouts.ts';
import type { Contest } from './contest.ts';
import { GameStrip } from './GameStrip.tsx';

interface ReplayProps {
  contest: Contest;
  /** The index of the game to begin with. */
  game?: number | undefined;
  /** With this, the game can be opened in Play. */
  send?: Send | undefined;
}

export function GamesReplay({ contest, bouts, game = 0, send }: ReplayProps & { bouts: ShownBout[] }) {
  const [current, setCurrent] = useState(game);
  const shown = bouts[current];
  const params = shown && contest.game.arena?.sceneOf(shown);
  return (
    <div class="stack match-replay">
      <GameStrip bouts={bouts} current={current} onPick={setCurrent} />
      {params && <Replay game={contest.game} params={params} isWrong={false} send={send} />}
    </div>
  );
}

/** Any game of the match whose index is `played`. */
export function MatchReplay({ played, ...props }: ReplayProps & { played: number }) {
  return <GamesReplay key={`${played} ${props.game}`} bouts={boutsOfMatch(props.contest, played)} {...props} />;
}
