// Puts a match's calls to a compiled bot again, and traces those of its last game.
import type { BotRequest, TracedCalls } from '../sandbox/bot.ts';
import type { WorkersRun } from '../sandbox/program.ts';
import { CompiledBot } from './CompiledBot.ts';
import type { Process } from './Process.ts';
import type { Tracer } from './Tracer.ts';

/** The calls of the hooks count as work too. */
const TRACING_COST = 8;

export function traceCalls(process: Process, tracer: Tracer, request: BotRequest): { run: WorkersRun } & TracedCalls {
  const [{ earlier, shown, limits, seed }, { terminal }] = [request.bot, process];
  const { onPrint } = terminal;
  terminal.onPrint = undefined;
  const bot = tracer.skip(() => new CompiledBot(process, seed, limits, TRACING_COST));
  for (const call of earlier) tracer.skip(() => bot.choose(call));
  terminal.onPrint = onPrint;
  const calls: TracedCalls['calls'] = [];
  for (const call of shown) {
    const reply = bot.choose(call);
    if (reply.type !== 'returned') break;
    calls.push({ end: tracer.count, code: reply.code });
  }
  return { run: process.close(bot.ending ?? { end: 'exited' }), calls };
}
