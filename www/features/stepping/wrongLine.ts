// Finds the line of a run at which a finding is best seen.

import type { Finding } from '../../core/core.ts';
import type { Snapshot, Value } from '../../runners/base/snapshot.ts';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';
import { slowLines } from './slowLines.ts';

/** How many lines before a step's end are searched. Snapshots are not fetched much further back. */
const SEARCHED = 240;

function leaves(path: string, value: Value): [string, string][] {
  if (typeof value === 'string') return [[path, value]];
  if (!value || 'hidden' in value) return [];
  return value.items.flatMap((item, i) => leaves(`${path} ${value.keys?.[i] ?? i}`, item));
}

/** Every number and text in a snapshot, by its path. */
function valuesIn(snapshot: Snapshot): Map<string, string> {
  const all = snapshot.calls.flatMap(({ depth, variables }) =>
    variables.flatMap(([name, value, declared]) => leaves(`${depth} ${name} ${declared}`, value)),
  );
  return new Map(all);
}

/** The line of a step that turns `from` into `to`; or else the one that prints `to`; or else the last to set it. */
function lineThatMakes({ snapshots }: TracedRun, start: number, end: number, [from, to]: [string | undefined, string]) {
  let [exact, printer, last]: (number | undefined)[] = [];
  for (let at = Math.max(start, end - SEARCHED); at < end; at++) {
    const [before, after] = [snapshots.at(at - 1), snapshots.at(at)];
    if (!before || !after) continue;
    const old = valuesIn(before);
    for (const [path, value] of valuesIn(after)) {
      if (value !== to || !old.has(path) || old.get(path) === to) continue;
      if (old.get(path) === from) exact ??= at;
      last = at;
    }
    if (after.printed !== before.printed && after.printed?.endsWith(to)) printer ??= at;
  }
  return exact ?? printer ?? last;
}

export async function wrongLine(tracedRun: TracedRun, finding: Finding | undefined, isLive: boolean): Promise<number> {
  if (!finding) return 0;
  const { lines, ends, isCut, fault, unsetRead } = tracedRun;
  const { topic, step, wrongChange: change } = finding;
  if ((topic === 'crash' || topic === 'overflow') && fault) return fault.at;
  if (!finding.fails && !finding.replay) return 0;
  // The line at which a run happens to be cut off is not to blame.
  if (finding.smallerGame || (isCut && step === undefined)) return slowLines(tracedRun, finding)?.at ?? 0;
  // A failure this early with no wrong value is due to reading or printing.
  const isAtOnce = (step ?? 0) <= 1 && !change;
  if (topic === 'input' && isAtOnce && ends?.[0]) return ends[0] - 1;
  const [start, end] = step === undefined ? [] : [ends?.[step - 1], ends?.[step]];
  // A refused call makes no step, so it comes after the last step.
  const isRefusedCall = isLive && (start === undefined || start === end);
  if (end === undefined || isRefusedCall || (topic === 'output' && isAtOnce)) return lines.length - 1;
  await tracedRun.snapshots.fetchAround(end - 1);
  const unsetAt = unsetRead?.[0] ?? end;
  const otherwise = unsetAt >= (start ?? 0) && unsetAt < end ? unsetAt : Math.max(0, end - 1);
  return (change && lineThatMakes(tracedRun, start ?? 0, end, change)) ?? otherwise;
}

/** The last line of a step, where a bot returns its choice. A step that never ends is shown from its start. */
export function decidingLine({ lines, ends = [], isCut }: TracedRun, step: number): number {
  const end = ends[step] ?? lines.length;
  const at = isCut && end >= lines.length ? (ends[step - 1] ?? 0) : end - 1;
  return Math.max(0, Math.min(at, lines.length - 1));
}

/**
 * The time that a line ran which bears on a finding: the last up to the end of the wrong step, or else the first. A line
 * that never ran, such as a declaration, is stood in for by the nearest that did.
 */
export function visitTo(line: number, { lines, ends }: TracedRun, finding: Finding | undefined, guess: number): number {
  if (lines[guess] === line) return guess;
  const ran = [...new Set(lines)].sort((a, b) => Math.abs(a - line + 0.4) - Math.abs(b - line + 0.4));
  const end = Math.max(guess + 1, ends?.[finding?.step ?? -1] ?? 0);
  const last = lines.lastIndexOf(ran[0] as number, end - 1);
  return last < 0 ? lines.indexOf(ran[0] as number) : last;
}
