// Builds a program and follows it through a game, with the pack `runner`.
import type { BuildProgress, Source, Walk } from '../../runners/runner.ts';
import { refuse } from '../core/errors.ts';
import { CUSTOM, gameInfo } from '../core/games.ts';
import type { Game } from '../game/game.ts';
import { lookUp } from '../i18n/language.ts';
import { loadRunner } from '../runner.ts';

export interface Followed {
  /** Nothing for the teacher's own problem. */
  game: Game | undefined;
  source: Omit<Source, 'game'>;
  input: string;
  /** How many steps the input has on the stage. Nothing if it is no input of the game's. */
  steps: number | undefined;
}

export const isLive = (game: Game | undefined): boolean => !!game && !!gameInfo(game.id).header;

/** Rejects with an error for the user if it cannot be done. The program is kept until `signal` aborts. */
export async function follow(
  { game, source, input, steps }: Followed,
  onProgress: (progress: BuildProgress) => void,
  signal: AbortSignal,
): Promise<Walk> {
  const runner = (await loadRunner()) ?? refuse('lines-unavailable', { detail: 'lab/runner.js' });
  const built = await runner.build({ ...source, game: game?.id ?? CUSTOM }, onProgress, signal);
  if ('unavailable' in built) refuse('lines-unavailable', { detail: built.detail });
  const [error] = built.build.errors;
  if (!built.program) {
    const { code, text = '', line = 1 } = error ?? {};
    refuse('lines-not-built', { line, cause: lookUp(`source-${code}`, { text, length: text.length }) });
  }
  const { firstSteps, stepsIn } = game ?? {};
  const inputUpTo = firstSteps && ((count: number) => firstSteps(input, count));
  const request = { input, isLive: steps !== undefined && isLive(game) };
  const plan = steps === undefined ? undefined : { count: steps, inputUpTo, stepsIn };
  return (await runner.walk(built.program, request, plan)) ?? refuse('lines-unfollowed');
}
