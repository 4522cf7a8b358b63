// Makes a run ready to be stepped through.

import type { Diagnostic, Request } from '../../core/core.ts';
import type { Answer, Question } from '../base/evaluation.ts';
import { TRACE_LINES } from '../base/limits.ts';
import { DEEPEST, DEPTH, type Trace } from '../base/trace.ts';
import type { Program } from '../sandbox/program.ts';
import { type BusyLines, busiestLines, lastLoop } from './busyLines.ts';
import { Snapshots } from './Snapshots.ts';
import { COMPARED_ENTRIES, findSteps, type RunUpTo, type Steps, stepsOfCalls, stepsOfPlay } from './steps.ts';

/** How a run's lines are matched to its game's `count` steps: by shorter inputs, or by what a live program says. */
export interface GameSteps {
  count: number;
  inputUpTo?: ((steps: number) => string) | undefined;
  stepsIn?: ((line: string) => number) | undefined;
  /** For a bot, whose steps are its calls: what they returned in the match. */
  codes?: number[];
}

/** A run to step through. Every `at` is an index into `lines`. */
export interface TracedRun extends Partial<Steps> {
  lines: Uint32Array;
  printed: string;
  /** How much of it has been printed once a line has run. */
  printedLength(at: number): number;
  isCut: boolean;
  /** Whether it is one game of a bot's match, so that lines have run before it. */
  isOneGame: boolean;
  /** The lines that it was going round when it was cut, or else those that it passed most often. */
  loop?: BusyLines | undefined;
  fault?: { diagnostic: Diagnostic; at: number } | undefined;
  /** The first read of an unset variable: its index in `lines`, and the variable's name. */
  unsetRead?: [number, string] | undefined;
  snapshots: Snapshots;
  /** Resolves to undefined if the program does not run the same way again. */
  ask(question: Question): Promise<Answer | undefined>;
}

const COMPARING_MS = 1500;
const DEEP_ENOUGH = 100;

/** An endless recursion shows all that it has to show in its first calls. */
function beforeTooDeep({ entries }: Trace): Uint32Array {
  let length = entries.length;
  while ((entries[length - 1] as number) >= (DEEP_ENOUGH + 1) * DEPTH) length--;
  return entries.subarray(0, length);
}

export async function traceRun(
  program: Program,
  request: Request,
  game: GameSteps | undefined,
  limit = TRACE_LINES,
): Promise<TracedRun | undefined> {
  const trace = await program.follow({ request, limit });
  if (!trace || trace.calls?.some(({ code }, at) => code !== (game?.codes?.[at] ?? code))) return undefined;
  // The stack holds more calls than a trace does, so only a plain run shows whether they ever end.
  if (trace.isCut && !trace.calls && (trace.entries.at(-1) as number) >= DEEPEST * DEPTH) {
    const { end, fault } = await program.run(request);
    if (fault?.code === 'stack') Object.assign(trace, { end, fault, isCut: false });
  }
  if (trace.fault?.code === 'stack') trace.entries = beforeTooDeep(trace);
  const { entries, isCut, end, fault, faultAt, unsetReads } = trace;
  const deadline = performance.now() + COMPARING_MS;
  const runUpTo: RunUpTo = async (steps) => {
    const input = game?.inputUpTo?.(steps);
    if (input === undefined || (steps > 2 && performance.now() > deadline)) return undefined;
    const shorter = await program.follow({ request: { ...request, input }, limit: COMPARED_ENTRIES });
    // A program need not expect an input with no steps.
    return steps || shorter?.end === 'exited' ? shorter?.entries : undefined;
  };
  const stepsOf = ({ count, codes, stepsIn }: GameSteps) => {
    if (codes) return stepsOfCalls(trace, count);
    return stepsIn ? stepsOfPlay(trace, count, stepsIn) : findSteps(entries, count, runUpTo);
  };
  const steps = game && (await stepsOf(game));
  const lines = entries.map((entry) => entry % DEPTH);
  // A fault that only the compiler saw has just its line.
  const faultIndex = faultAt ?? (end === 'exited' ? lines.indexOf(fault?.line ?? 0) : lines.length - 1);
  return {
    lines,
    printed: trace.prints.map(([, text]) => text).join(''),
    printedLength: (at) => trace.prints.reduce((sum, [entry, text]) => sum + (entry <= at ? text.length : 0), 0),
    ...steps,
    isCut,
    isOneGame: !!game?.codes,
    loop: (isCut ? lastLoop : busiestLines)(lines, request.input),
    fault: fault && faultIndex >= 0 ? { diagnostic: fault, at: faultIndex } : undefined,
    unsetRead: unsetReads[0],
    snapshots: new Snapshots(program, request, trace),
    ask: (question) => program.ask({ request, question }),
  };
}
