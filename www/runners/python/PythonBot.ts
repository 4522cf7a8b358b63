// A bot in Python, for one match. seat.py is its other half.
import type { BotLimits, Call, Diagnostic, End, Reply } from '../../generated/lab/leitai.js';
import { WORK_PER_MS } from '../base/limits.ts';
import { type BotProcess, CallAllowance, forfeiting, NO_CHOOSE, startError, stopped } from '../sandbox/bot.ts';
import { type Ending, isBrowsersStackFull, notJudged } from '../sandbox/ending.ts';
import { WorkClock } from '../sandbox/WorkClock.ts';
import { type BareInterpreter, type FunctionName, Refused, type SavedMemory } from './BareInterpreter.ts';
import { Exit, type Host } from './BotSystem.ts';
import { ABORTED, afterTraceback } from './ending.ts';

/** Follows a bot's traced calls. */
export interface Watcher extends Pick<Host, 'tell'> {
  print(bytes: Uint8Array, isError: boolean): void;
  /** Whether the bot has come to another line since this was last asked. */
  hasMoved(): boolean;
}

/** As in seat.py. */
const [OUTCOME, LINE, STOP_LINE] = [4, 5, 6];
const [NOT_A_GESTURE, RAISED, EXITED] = [-1, -2, -3];

const COMPILING_MS = 5000;
/** A bot whose time is up is stopped from within, which spares its globals. So much later, it is trapped. */
const GRACE_MS = 0.5;
/** Likewise for one that takes too much memory, in each of its games. Tracing needs some too. */
const SPARE_MIB = 32;
const EXPLAINING_MS = 5;
const LONGEST_RESULT = 40;

export class PythonBot implements BotProcess {
  /** All that Python printed, if the bot does not compile. */
  readonly syntaxError: string;
  /** Why it cannot be called, if it cannot. */
  readonly error: Diagnostic | undefined;
  private readonly allowance: CallAllowance;
  private readonly clock: WorkClock;
  private readonly lineCount: number;
  /** Where seat.py's `exchange` is, among the memory's words. */
  private exchange = 0;
  private watcher: Watcher | undefined;
  /** Of the call that is under way: its limit, the clock's reading there, what it has printed, and why it must end. */
  private limitMs = 0;
  private deadlineMs = 0;
  private printedBytes = 0;
  private mustEnd: End | undefined;
  private isAlarmed = false;
  private isTrapped = false;
  /** The memory once the bot has started, kept only for one that has had to be trapped. */
  private started: SavedMemory | undefined;

  private readonly host: Host = {
    spend: (ms) => this.clock.spend(ms),
    tell: (most) => this.watcher?.tell(most) ?? new Uint8Array(),
    print: (bytes, isError) => {
      this.watcher?.print(bytes, isError);
      this.printedBytes += bytes.length;
      if (!this.watcher && this.printedBytes > this.limits.outputBytes) this.mustEnd ??= 'output-limit';
      return !this.mustEnd;
    },
    mayGrowBy: (mib) => {
      const limitMib = this.limits.memoryMib + (this.watcher ? SPARE_MIB : 0);
      if (mib > limitMib) this.mustEnd ??= 'memory-limit';
      return mib <= limitMib + SPARE_MIB;
    },
    shouldStop: () => {
      this.checkTime();
      // A second alarm would interrupt the handler of the first.
      if (!this.mustEnd || this.isAlarmed) return false;
      this.isAlarmed = true;
      return true;
    },
  };

  constructor(
    private readonly interpreter: BareInterpreter,
    private readonly text: string,
    private readonly seed: number,
    private readonly limits: BotLimits,
  ) {
    interpreter.renew();
    this.clock = new WorkClock(interpreter.workLeft, WORK_PER_MS.python, 0, false);
    this.allowance = new CallAllowance(limits);
    this.lineCount = text.split(/\r\n?|\n/).length;
    const syntaxError = this.load();
    this.syntaxError = syntaxError ?? '';
    this.error = syntaxError === '' ? this.start() : notJudged('compiler-failed').fault;
  }

  /** `error`, or else what is wrong with `choose`. Afterwards the bot is not fit to play. */
  check(): Diagnostic | undefined {
    if (this.error) return this.error;
    const reply = this.enter('seat.check_choose', this.limits.startMs);
    return reply.type === 'fouled' ? { ...NO_CHOOSE, ...(reply.line && { line: reply.line }) } : undefined;
  }

  choose(call: Call): Reply {
    if (this.error) return forfeiting(this.error).choose(call);
    this.revive();
    this.interpreter.words.set(call, this.exchange);
    const before = this.clock.usedMs;
    const reply = this.enter('seat.call', this.allowance.nextMs);
    this.allowance.noteCall(this.clock.usedMs - before);
    if (reply.type === 'fouled' && !this.isTrapped) this.explain('seat.forget_foul');
    return reply;
  }

  /** A trapped interpreter cannot go on, so the bot starts again from its top. */
  revive(): void {
    if (!this.isTrapped) return;
    if (this.started) {
      this.interpreter.restore(this.host, this.seed, this.started);
      this.isTrapped = false;
    } else {
      this.load();
      this.start();
      this.allow(EXPLAINING_MS);
      this.started = this.interpreter.save();
    }
  }

  /** Runs a function that calls the bot. It has `lineMs` for each line, and no other limit of time or output. */
  watch(name: FunctionName, lineMs: number, watcher: Watcher): Reply {
    this.watcher = watcher;
    return this.enter(name, lineMs);
  }

  /** Calls one of our own functions. Returns undefined if that does not return. */
  attempt(ms: number, name: FunctionName, argument?: string): string | undefined {
    this.begin(ms);
    try {
      if (this.isTrapped) this.interpreter.steady();
      return this.interpreter.ask(name, argument);
    } catch {
      this.isTrapped = true;
      return undefined;
    }
  }

  private load(): string | undefined {
    const { text, seed } = this;
    this.interpreter.restore(this.host, seed);
    this.isTrapped = false;
    this.exchange = Number(this.attempt(COMPILING_MS, 'seat.exchange_address')) >>> 2;
    return this.attempt(COMPILING_MS, 'seat.load', JSON.stringify({ text, seed }));
  }

  private start(): Diagnostic | undefined {
    const reply = this.enter('seat.start', this.limits.startMs);
    if (reply.type !== 'fouled') return undefined;
    const { cause, line } = reply;
    return { ...startError(cause.kind === 'stopped' ? cause : ABORTED), ...(line && { line }) };
  }

  private begin(ms: number): void {
    [this.mustEnd, this.isAlarmed, this.printedBytes] = [undefined, false, 0];
    this.allow(ms);
  }

  private checkTime(): void {
    if (this.mustEnd) return;
    if (this.watcher?.hasMoved()) this.allow(this.limitMs);
    if (this.clock.usedMs > this.deadlineMs) this.mustEnd = 'time-limit';
  }

  private allow(ms: number): void {
    [this.limitMs, this.deadlineMs] = [ms, this.clock.usedMs + ms];
    this.clock.allow(ms + GRACE_MS);
  }

  /** Runs a function of ours that runs the bot's code, and leaves its outcome in `exchange`. */
  private enter(name: FunctionName, ms: number): Reply {
    this.interpreter.words.fill(0, this.exchange + OUTCOME, this.exchange + STOP_LINE + 1);
    this.begin(ms);
    try {
      this.interpreter.run(name);
    } catch (thrown) {
      return this.afterTrap(thrown);
    }
    this.checkTime();
    const outcome = this.interpreter.words[this.exchange + OUTCOME] as number;
    if (this.mustEnd) return this.afterStop(this.mustEnd, outcome === RAISED);
    if (outcome === NOT_A_GESTURE) return this.afterOtherResult();
    if (outcome === RAISED || outcome === EXITED) return this.afterError(outcome === EXITED);
    return { type: 'returned', code: outcome, line: this.lineAt(LINE) };
  }

  /** The bot may have returned or raised before it could be stopped. */
  private afterStop(end: End, hasRaised: boolean): Reply {
    if (hasRaised && !this.lineAt(STOP_LINE)) this.explain('seat.describe_error');
    return stopped({ end }, this.lineAt(STOP_LINE) ?? this.lineAt(LINE));
  }

  private afterOtherResult(): Reply {
    const line = this.lineAt(LINE);
    const text = [...(this.explain('seat.describe_result') ?? '…')].slice(0, LONGEST_RESULT).join('');
    return { type: 'fouled', cause: { kind: 'not-a-gesture', text }, line };
  }

  private afterError(hasExited: boolean): Reply {
    const traceback = this.explain('seat.describe_error');
    const line = this.lineAt(LINE);
    if (hasExited) return stopped({ end: 'exited' }, line);
    const { end, fault } = traceback ? afterTraceback(traceback, this.interpreter.isShortOfMemory) : ABORTED;
    if (!fault) return stopped({ end }, line);
    const { line: _, ...unplaced } = fault;
    const placed = line ? { ...unplaced, line } : unplaced;
    return stopped({ end: fault.code === 'no-package' ? 'not-judged' : end, fault: placed });
  }

  private afterTrap(thrown: unknown): Reply {
    const ending = this.endingOf(thrown);
    this.isTrapped = true;
    this.explain('seat.note_stop');
    return stopped(ending, this.lineAt(STOP_LINE));
  }

  private endingOf(thrown: unknown): Ending {
    if (this.mustEnd || this.clock.isUp) return { end: this.mustEnd ?? 'time-limit' };
    if (thrown instanceof Exit) return { end: 'exited' };
    if (thrown instanceof Refused) return notJudged('unsupported');
    return isBrowsersStackFull(thrown) ? notJudged('too-deep') : ABORTED;
  }

  private explain(name: FunctionName): string | undefined {
    return this.attempt(EXPLAINING_MS, name);
  }

  private lineAt(index: number): number | undefined {
    const line = this.interpreter.words[this.exchange + index] as number;
    return line >= 1 && line <= this.lineCount ? line : undefined;
  }
}
