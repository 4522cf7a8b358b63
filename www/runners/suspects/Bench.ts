// Runs a program and its changed copies on the judge's cases, and counts what that costs.
import type { Judge, Request, Retried, Traits } from '../../core/core.ts';
import type { Program, RunRequest } from '../sandbox/program.ts';

/** One of the judge's cases, and how the student's own program does on it. */
export interface Case extends Retried {
  name: string;
  request: Request;
  /** What a changed copy may take on it. */
  limitMs: number;
  hasEnded: boolean;
}

/** A program, and what makes one of its runs that of a changed copy. */
export interface Copy {
  program: Program;
  adapt(request: Request): RunRequest;
}

/**
 * What a run costs, in milliseconds of the machine in docs/figures.md: to start, and for each millisecond that its clock
 * counts. The budget is counted in these and not timed, so that any machine names the same lines.
 */
const COSTS = { compiled: { start: 0.8, counted: 0.3 }, python: { start: 1.5, counted: 2.5 } };
/** In counted milliseconds: what the original may take on the failing case and on any other, and a copy at least. */
const LIMITS = { compiled: { failing: 400, other: 10, least: 1 }, python: { failing: 60, other: 4, least: 0.6 } };
/** An input is copied to the worker, and read by the judge. A large one may be made there from a short recipe. */
const CHARACTERS_PER_MS = 10_000;
const LARGE_CASE_MS = 40;
/** A copy may take so many times as long as the original. */
const SLOWER = 3;

export class Bench {
  spentMs = 0;
  private readonly kind: keyof typeof COSTS;
  private readonly original: Copy;
  private readonly large: string[];

  /** Where changed texts are run as they come, the original's is too, so that a loop in it is as cheap to stop. */
  constructor(
    private readonly judge: () => Judge,
    private readonly traits: Traits,
    program: Program,
    changedText: string | undefined,
  ) {
    this.original = { program, adapt: (request) => ({ ...request, changedText }) };
    this.large = judge().largeCases();
    this.kind = traits.canOptimise ? 'compiled' : 'python';
  }

  async caseOf(name: string, role: 'failing' | 'other'): Promise<Case> {
    const [request, limits] = [this.judge().request(name, this.traits), LIMITS[this.kind]];
    const { usedMs, hasEnded, ...retried } = await this.run(this.original, { name, request, limitMs: limits[role] });
    return { ...retried, hasEnded, name, request, limitMs: hasEnded ? limits.least + SLOWER * usedMs : limits.other };
  }

  async run(
    { program, adapt }: Copy,
    { name, request, limitMs }: Pick<Case, 'name' | 'request' | 'limitMs'>,
  ): Promise<Retried & { usedMs: number; hasEnded: boolean }> {
    const run = await program.run(adapt({ ...request, limits: { ...request.limits, timeMs: limitMs } }));
    const { usedMs = 0 } = run;
    const { start, counted } = COSTS[this.kind];
    const inputMs = Math.max(request.input.length / CHARACTERS_PER_MS, this.large.includes(name) ? LARGE_CASE_MS : 0);
    this.spentMs += start + counted * usedMs + inputMs;
    return { ...this.judge().retried(name, run, this.traits), usedMs, hasEnded: run.end !== 'time-limit' };
  }
}
