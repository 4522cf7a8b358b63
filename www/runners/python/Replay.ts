// Puts a match's calls to a Python bot again, and traces those of its last game. bot_steps.py is the other half.
import type { Answer, Question } from '../base/evaluation.ts';
import { ARENA_ID } from '../base/source.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import type { BotRequest } from '../sandbox/bot.ts';
import type { Ending } from '../sandbox/ending.ts';
import type { WorkersRun } from '../sandbox/program.ts';
import { Terminal } from '../sandbox/Terminal.ts';
import { watchTrace } from '../sandbox/watchTrace.ts';
import type { BareInterpreter, FunctionName } from './BareInterpreter.ts';
import { PythonBot, type Watcher } from './PythonBot.ts';
import { INQUIRY_SETTINGS, type Search, type SteppedRun, TRACE_SETTINGS } from './steps.ts';

interface Followed extends Pick<Trace, 'isCut' | 'snapshots'> {
  returns: [end: number, outcome: number][];
}

/** A traced line that takes so long is taken to be stuck. */
const LINE_MS = 100;
/** For getting ready, and for writing out what was found. */
const OWN_WORK_MS = 5000;
/** No evaluation has this id, so asking about it finds that we cannot tell. */
const UNKNOWN = -1;

/** What was set before the calls that are shown has no evaluation, and yet some line did set it. */
function withUnknownSetters(answer: Answer, { about }: Question): Answer | undefined {
  for (const { pieces } of answer.evaluations)
    for (const piece of pieces) if (typeof piece !== 'string') piece.setBy ??= UNKNOWN;
  return about === 'variable' && !answer.evaluations.length ? undefined : answer;
}

/** One run. The earlier calls are made just as in a ring, so a time-out leaves the bot just as it did there. */
export class Replay {
  private readonly bot: PythonBot;
  private readonly terminal: Terminal;
  private readonly key: string;
  /** Where the number of entries is, among the memory's words. */
  private counter = 0;

  constructor(
    private readonly interpreter: BareInterpreter,
    text: string,
    private readonly request: BotRequest,
    private readonly stepped: SteppedRun,
  ) {
    const { earlier, shown, limits, seed } = request.bot;
    this.key = JSON.stringify(request.bot);
    this.bot = new PythonBot(interpreter, text, seed, limits);
    for (const call of earlier) this.bot.choose(call);
    this.bot.revive();
    // A trace is cut at half of this, which is more than its calls were allowed.
    const outputBytes = 2 * shown.length * limits.outputBytes;
    this.terminal = new Terminal(ARENA_ID, { ...request, limits: { ...request.limits, outputBytes } }, () => {});
  }

  follow(traceRequest: TraceRequest): WorkersRun & Trace {
    const { limit, watchFrom } = traceRequest;
    const { prints, shouldStop } = watchTrace(this.terminal, traceRequest, () => this.count);
    const nothing = { entries: new Uint32Array(), isCut: false, snapshots: [], unsetReads: [], prints, calls: [] };
    if (!this.setUp('bot_steps.set_up_follow', { ...TRACE_SETTINGS, limit, watchFrom }))
      return { ...this.close(), ...nothing };
    // bot_steps.py reads until there is no more, so one byte says to stop.
    let hasTold = false;
    const ending = this.watch('bot_steps.follow', () => {
      hasTold = !hasTold && shouldStop();
      return new Uint8Array(Number(hasTold));
    });
    const followed = this.bot.attempt(OWN_WORK_MS, 'bot_steps.followed');
    if (!followed) return { ...this.close(ending), ...nothing };
    const { returns, isCut, snapshots }: Followed = JSON.parse(followed);
    const entries = this.entries().slice(watchFrom);
    this.stepped.note(this.key, limit, entries);
    const calls = returns.map(([end, outcome]) => ({ end, code: outcome < 0 ? undefined : outcome }));
    return { ...this.close(isCut ? undefined : ending), ...nothing, entries, isCut, snapshots, calls };
  }

  search(search: Search): WorkersRun & { answer?: Answer; next?: Search } {
    if (!this.setUp('bot_steps.set_up_ask', { ...INQUIRY_SETTINGS, ...search })) return this.close();
    const flag = Number(this.bot.attempt(OWN_WORK_MS, 'bot_steps.flag_address')) >>> 2;
    const untold: Uint8Array[] = [];
    this.terminal.onPrint = (bytes) => {
      if (bytes.length) untold.push(bytes.slice());
      this.interpreter.words[flag] = 1;
    };
    this.watch('bot_steps.ask', (most) => {
      const next = untold.shift() ?? new Uint8Array();
      if (next.length > most) untold.unshift(next.subarray(most));
      return next.subarray(0, most);
    });
    const reply = this.bot.attempt(OWN_WORK_MS, 'bot_steps.reply');
    if (!reply || !this.stepped.isRepeatedBy(this.key, this.entries())) return this.close();
    const { answer, next }: { answer?: Answer; next?: Search } = JSON.parse(reply);
    const honest = answer && withUnknownSetters(answer, search.question);
    return { ...this.close(), ...(honest && { answer: honest }), ...(next && { next }) };
  }

  private get count(): number {
    return this.interpreter.words[this.counter] as number;
  }

  private entries(): Uint32Array {
    const address = this.bot.attempt(OWN_WORK_MS, 'bot_steps.entries_address');
    return address ? new Uint32Array(this.interpreter.words.buffer, Number(address), this.count) : new Uint32Array();
  }

  /** Returns whether the calls can be made. */
  private setUp(name: FunctionName, settings: object): boolean {
    if (this.bot.error) return false;
    const address = this.bot.attempt(OWN_WORK_MS, name, JSON.stringify({ ...settings, calls: this.request.bot.shown }));
    this.counter = Number(address) >>> 2;
    return !!address;
  }

  private watch(name: FunctionName, tell: Watcher['tell']): Ending | undefined {
    let seen = 0;
    const reply = this.bot.watch(name, LINE_MS, {
      tell,
      print: (bytes, isError) => this.terminal[isError ? 'printError' : 'print'](bytes),
      hasMoved: () => {
        const before = seen;
        seen = this.count;
        return seen !== before;
      },
    });
    if (reply.type !== 'fouled' || reply.cause.kind !== 'stopped') return undefined;
    const { end, fault } = reply.cause;
    return { end, fault };
  }

  private close(ending: Ending = { end: 'exited' }): WorkersRun {
    return { ...ending, ...this.terminal.close(), files: [] };
  }
}
