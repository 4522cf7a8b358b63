// As much of the problem as is needed while writing.
import type { Game } from '../../shell/game/game.ts';
import { ProblemPart } from '../../shell/game/Statement.tsx';
import type { Send } from '../../shell/session/intents.ts';
import { Sample } from '../problem/Problem.tsx';

export function Format({
  game,
  rules,
  send,
  withRules,
}: {
  game: Game;
  rules: string;
  send: Send;
  withRules?: boolean;
}) {
  return (
    <div class="format">
      <ProblemPart game={game} part="functions" />
      <ProblemPart game={game} part="input" />
      <ProblemPart game={game} part="output" />
      {withRules && <ProblemPart game={game} part="rules" />}
      <Sample game={game} rules={rules} send={send} />
      {withRules && <ProblemPart game={game} part="limits" />}
    </div>
  );
}
