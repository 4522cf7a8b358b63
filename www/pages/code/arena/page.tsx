import type { Page } from '../../../app/session/page.ts';
import type { Problem } from '../../../features/statement/problem.ts';
import { Stepper } from '../../../features/stepping/stepper.ts';
import { openProgram, sourceAmong } from '../writing/programFiles.ts';
import { sharedProgram } from '../writing/state.ts';
import { BotCode } from './BotCode.tsx';
import { Gym } from './gym.ts';
import { type BotIntent, type BotState, openBot, printBot, updateBot } from './state.ts';
import './arena.css';

export function botPage(problem: Problem): Page<BotState, BotIntent> {
  const game = problem.stage;
  if (!game?.arena) throw new Error('No game has an arena.');
  const workspace = { game, stage: game.arena, gym: new Gym(), stepper: new Stepper(problem) };
  return {
    open: (params) => openBot(workspace, problem, params),
    print: printBot,
    update: updateBot,
    forSharing: (state) => ({ ...printBot(state), ...sharedProgram(state) }),
    async receive(files, _, send) {
      const dropped = sourceAmong(files) ?? files[0];
      if (dropped) await openProgram(dropped.file, send);
    },
    View: BotCode,
  };
}
