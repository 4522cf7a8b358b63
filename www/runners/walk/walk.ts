// Makes a run ready to be stepped through.
import { TRACE_LINES } from '../limits.ts';
import type { Runner, Walk } from '../runner.ts';
import { DEPTH, type Trace } from '../trace.ts';
import { Snapshots } from './Snapshots.ts';
import { COMPARED_ENTRIES, findSteps, type RunUpTo, stepsOfPlay } from './steps.ts';

const COMPARING_MS = 1500;
const DEEP_ENOUGH = 100;

/** The stack runs out at another depth each time, so an endless recursion is followed only until it is plain. */
function beforeTooDeep({ entries }: Trace): Uint32Array {
  let length = entries.length;
  while ((entries[length - 1] as number) >= (DEEP_ENOUGH + 1) * DEPTH) length--;
  return entries.subarray(0, length);
}

/** The lines of a run's last stretch, and where it has been round them once, never to leave. */
function lastLoop(lines: Uint32Array): Walk['loop'] {
  const inLoop = new Set(lines.subarray(Math.floor(lines.length * 0.8)));
  let start = lines.length;
  while (inLoop.has(lines[start - 1] as number)) start--;
  const [again, near] = [lines.indexOf(lines[start] as number, start + 1), start + 200];
  return { lines: [...inLoop].sort((a, b) => a - b), start, at: again > 0 && again < near ? again : start };
}

export const walk: Runner['walk'] = async (program, request, game) => {
  const trace = await program.follow({ request, limit: TRACE_LINES });
  if (!trace) return undefined;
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
  const steps = game?.stepsIn
    ? stepsOfPlay(trace, game.count, game.stepsIn)
    : game && (await findSteps(entries, game.count, runUpTo));
  const lines = entries.map((entry) => entry % DEPTH);
  // A fault that only the compiler saw has just its line.
  const faultPlace = faultAt ?? (end === 'exited' ? lines.indexOf(fault?.line ?? 0) : lines.length - 1);
  return {
    lines,
    ...steps,
    loop: isCut ? lastLoop(lines) : undefined,
    fault: fault && faultPlace >= 0 ? { remark: fault, at: faultPlace } : undefined,
    unsetRead: unsetReads[0],
    snapshots: new Snapshots(program, request, trace),
  };
};
