import type { Finding } from '../../core/core.ts';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';

/** The lines that explain a time-out, if this run shows them: it is cut off, or it stands in for a larger one. */
export function slowLines({ loop, isCut }: TracedRun, finding: Finding | undefined): TracedRun['loop'] {
  return finding?.topic === 'time' && (isCut || finding.smallerGame) ? loop : undefined;
}
