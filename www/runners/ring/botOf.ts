import type { Build } from '../../core/core.ts';
import { NO_CHOOSE } from '../sandbox/bot.ts';
import type { Built } from '../sandbox/build.ts';
import type { Bot } from './players.ts';

/** What a build comes to in the arena. */
export function botOf(
  build: Build,
  { compiled, script }: Pick<Built, 'compiled' | 'script'>,
): { build: Build; bot: Bot } {
  const [error] = build.errors;
  if (!error && script !== undefined) return { build, bot: { kind: 'python', text: script } };
  if (error || !compiled) return { build, bot: { kind: 'not-built', error: error ?? NO_CHOOSE } };
  return { build, bot: { kind: 'compiled', ...compiled } };
}
