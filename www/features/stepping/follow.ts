// Builds a program and follows it through an input, with the pack `runner`.

import { type BotCalls, watchedRun } from '../../core/core.ts';
import { refuse } from '../../core/errors.ts';
import type { BuildProgress, Source } from '../../runners/base/source.ts';
import { loadRunner } from '../../runners/load.ts';
import type { GameSteps, TracedRun } from '../../runners/tracing/tracedRun.ts';
import { lookUp } from '../../ui/i18n/language.ts';
import type { Problem } from '../statement/problem.ts';

/** What a bot was asked in a match, and the seed of its chance there. */
export interface BotRun {
  calls: BotCalls;
  seed: number;
}

interface FollowRequest {
  problem: Problem;
  source: Omit<Source, 'game'>;
  input: string;
  /** How many steps the input has on the stage, or undefined if the game cannot read the input. */
  steps: number | undefined;
  /** For a bot, which has no input. */
  bot?: BotRun | undefined;
}

export function gameStepsOf({ stage }: Problem, input: string, count: number): GameSteps {
  const { firstSteps, stepsIn } = stage ?? {};
  return { count, inputUpTo: firstSteps && ((steps) => firstSteps(input, steps)), stepsIn };
}

/** Rejects with an error for the user if it cannot be done. The program is kept until `signal` aborts. */
export async function follow(
  { problem, source, input, steps, bot }: FollowRequest,
  onProgress: (progress: BuildProgress) => void,
  signal: AbortSignal,
): Promise<TracedRun> {
  const runner = (await loadRunner()) ?? refuse('lines-unavailable', { detail: 'lab/runner.js' });
  const built = await runner.build({ ...source, game: problem.id }, onProgress, signal);
  if ('unavailable' in built) refuse('lines-unavailable', { detail: built.detail });
  const [error] = built.build.errors;
  if (!built.program) {
    const { code, text = '', line = 1 } = error ?? {};
    refuse('lines-not-built', { line, cause: lookUp(`source-${code}`, { text, length: text.length }) });
  }
  if (bot) return (await runner.traceBot(built.program, bot.calls, bot.seed)) ?? refuse('bot-unfollowed');
  const request = watchedRun(problem.id, input, steps !== undefined && !!problem.header);
  const plan = steps === undefined ? undefined : gameStepsOf(problem, input, steps);
  return (await runner.traceRun(built.program, request, plan)) ?? refuse('lines-unfollowed');
}
