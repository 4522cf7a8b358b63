import type { Request, Traits } from '../../core/core.ts';
import type { Program, ProgramRun } from './program.ts';

/** The build with checks has less time and less stack than a judge would give, so the optimised one then decides. */
export async function decidingRun(program: Program, request: Request, traits: Traits | undefined): Promise<ProgramRun> {
  const checked = await program.run(request);
  if (!traits?.canOptimise || (checked.end !== 'time-limit' && checked.fault?.code !== 'stack')) return checked;
  const optimised = await program.run({ ...request, isOptimised: true });
  // Where both end alike, the one with checks has the line.
  return optimised.end === checked.end ? checked : optimised;
}
