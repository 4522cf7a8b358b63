// A bot in the arena, as a worker holds it. Each language supplies a `BotProcess`.
import type { BotCalls, BotLimits, Call, Reply, Request } from '../../generated/lab/leitai.js';
import type { Ending } from './ending.ts';

/** One bot for one match. It starts with nothing of any other match, and keeps its globals through a foul. */
export interface BotProcess {
  choose(call: Call): Reply;
}

/** A run that puts a match's calls to a bot again, to step through its last game. */
export interface BotRequest extends Request {
  bot: BotCalls & { limits: BotLimits };
}

export const isBotRequest = (request: Request): request is BotRequest => 'bot' in request;

/** What such a run adds to its trace, which holds only the lines of the calls that are shown. */
export interface TracedCalls {
  /** For each of those calls that returned: how many entries there were by then, and the code, if it was a gesture's. */
  calls: { end: number; code: number | undefined }[];
}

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
