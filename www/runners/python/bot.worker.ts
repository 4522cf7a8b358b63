// Python bots outside a ring: checking that one can play, and stepping through one.
import { arenaInfo, type Diagnostic, initSync, type Request } from '../../generated/lab/leitai.js';
import type { Answer, Inquiry } from '../base/evaluation.ts';
import { TRACE_LINES } from '../base/limits.ts';
import type { Bytes, Files } from '../base/packFiles.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import { isBotRequest } from '../sandbox/bot.ts';
import type { WorkersRun } from '../sandbox/program.ts';
import { serve } from '../sandbox/serve.ts';
import { BareInterpreter, pythonParts } from './BareInterpreter.ts';
import { PythonBot } from './PythonBot.ts';
import { Replay } from './Replay.ts';
import { SteppedRun, searchUntilAnswered } from './steps.ts';

let interpreter: BareInterpreter;
let text: string;
const stepped = new SteppedRun();

function replay(request: Request): Replay {
  if (!isBotRequest(request)) throw new Error('A bot is run only by calling it.');
  return new Replay(interpreter, text, request, stepped);
}

const calls = {
  async start({ files, labWasm }: { files: Files; labWasm: Bytes }): Promise<void> {
    initSync({ module: labWasm });
    interpreter = new BareInterpreter(await pythonParts(files));
  },

  /** Gives Python's syntax error, or else any other cause why the bot cannot play. */
  check(botText: string): { toolOutput: string; error?: Diagnostic | undefined } {
    const bot = new PythonBot(interpreter, botText, 0, arenaInfo().limits);
    return bot.syntaxError ? { toolOutput: bot.syntaxError } : { toolOutput: '', error: bot.check() };
  },

  load(botText: string): void {
    text = botText;
  },

  run: (request: Request): WorkersRun => replay(request).follow({ request, limit: TRACE_LINES }),

  follow: (traceRequest: TraceRequest): WorkersRun & Trace => replay(traceRequest.request).follow(traceRequest),

  ask: ({ request, question }: Inquiry): WorkersRun & { answer?: Answer } =>
    searchUntilAnswered(question, (search) => replay(request).search(search)),
};

export type BotWorkerCalls = typeof calls;
serve(calls);
