// A bot in the arena, as a worker holds it. Each language supplies a `BotProcess`.
import type { BotCalls, BotLimits, Call, Diagnostic, Reply, Request } from '../../generated/lab/leitai.js';
import type { Trace } from '../base/trace.ts';
import type { Ending } from './ending.ts';

/** One bot for one match. It starts with nothing of any other match, and keeps its globals through a foul. */
export interface BotProcess {
  choose(call: Call): Reply;
}

/** Begins a bot's match, in seat 0 or 1. */
export type Entrant = (seed: number, seat: number) => BotProcess;

/** A run that puts a match's calls to a bot again, to step through its last game. */
export interface BotRequest extends Request {
  bot: BotCalls & { limits: BotLimits; seed: number };
}

export const isBotRequest = (request: Request): request is BotRequest => 'bot' in request;

/** What such a run adds to its trace, which holds only the lines of the calls that are shown. */
export type TracedCalls = Required<Pick<Trace, 'calls'>>;

/** What a bot's `Terminal` and environment are made from. */
export function botRequest(seed: number, { startMs, memoryMib, outputBytes }: BotLimits): Request {
  return {
    ...{ input: '', inputFile: 'in.txt', hasStdin: true, isLive: false, isOptimised: false, isHurried: false },
    limits: { timeMs: startMs, memoryMib, outputBytes },
    environment: [['LEITAI_SEED', seed]],
  };
}

/** The reply of a call that never returned. */
export function stopped({ end, fault }: Ending, line = fault?.line): Reply {
  return { type: 'fouled', cause: { kind: 'stopped', end, fault }, line };
}

export const NO_CHOOSE: Diagnostic = { code: 'no-choose', text: '', toolOutput: '' };

/** Why a bot that ended so, before its first call, cannot play. */
export function startError({ fault }: Ending): Diagnostic {
  return fault ?? { code: 'never-ready', text: '', toolOutput: '' };
}

/** A bot that cannot start loses every game. */
export function forfeiting(error: Diagnostic): BotProcess {
  return { choose: () => ({ type: 'fouled', cause: { kind: 'not-built', error }, line: error.line }) };
}

/** The time that a bot has for each call of a match. */
export class CallAllowance {
  private leftMs: number;
  private isFirst = true;

  constructor(private readonly limits: BotLimits) {
    this.leftMs = limits.matchMs;
  }

  get nextMs(): number {
    const { firstCallMs, callMs } = this.limits;
    return Math.max(0, Math.min(this.leftMs, this.isFirst ? firstCallMs : callMs));
  }

  noteCall(usedMs: number): void {
    this.leftMs -= Math.min(usedMs, this.nextMs);
    this.isFirst = false;
  }
}
