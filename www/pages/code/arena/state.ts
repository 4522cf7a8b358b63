// The state of Code in the arena, where the program is a bot.
import { type Params, printUnless } from '../../../app/links/params.ts';
import type { CommonIntent } from '../../../app/session/intents.ts';
import type { Change, PageProps } from '../../../app/session/page.ts';
import type { ArenaStage, Game } from '../../../features/game/game.ts';
import type { Problem } from '../../../features/statement/problem.ts';
import { parseTask, printTask } from '../../../features/statement/task.ts';
import type { Stepper } from '../../../features/stepping/stepper.ts';
import { openWriting, updateWriting, type Writing, type WritingIntent } from '../writing/state.ts';
import type { Gym } from './gym.ts';

export const TABS = ['ladder', 'spar', 'rules'] as const;
type Tab = (typeof TABS)[number];

/** What lasts for as long as the page is loaded. */
export interface Workspace {
  game: Game;
  stage: ArenaStage;
  gym: Gym;
  stepper: Stepper;
}

export interface BotState extends Workspace, Writing {
  tab: Tab;
}

export type BotIntent = WritingIntent | { type: 'tab'; tab: Tab };

export type BotProps = Pick<PageProps<BotState, BotIntent>, 'state' | 'send'>;

export interface PanelProps extends BotProps {
  /** Builds what is in the editor, and plays the ladder. Resolves to whether that was done. */
  fight(): Promise<boolean>;
  goTo(line: number): void;
}

export function openBot(workspace: Workspace, problem: Problem, params: Params): BotState {
  const tab = TABS.find((name) => name === params.tab) ?? 'ladder';
  return { ...workspace, ...openWriting(parseTask(params, problem), workspace.stepper, params), tab };
}

export const printBot = (state: BotState): Params => ({ ...printTask(state), tab: printUnless(state.tab, 'ladder') });

export function updateBot(state: BotState, intent: BotIntent | CommonIntent): Change<BotState> | undefined {
  switch (intent.type) {
    case 'tab':
      return { state: { ...state, tab: intent.tab }, kind: 'display' };
    case 'replace':
    case 'forgetArrival':
      return updateWriting(state, intent, state.gym);
  }
}
