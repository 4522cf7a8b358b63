// A teacher's own problem, as students get it. It travels in a link, and holds no test but the samples.
import * as v from 'valibot';
import type { Params } from '../../app/links/params.ts';
import { type Sample, type SampleRules, samplesProblem } from '../../core/core.ts';
import { refuse } from '../../core/errors.ts';
import type { Problem } from './problem.ts';

export interface OwnProblem {
  /** Its assignment's, so that each problem has a draft of its own. */
  id: string;
  /** In a contest, the name that tells its programs from the other problems'. */
  contestName?: string | undefined;
  /** Markdown. */
  statement: string;
  samples: Sample[];
  /** How its tests are judged: their files' names, their comparison and their limits. */
  judging: SampleRules;
}

export function withOwnProblem(problem: Problem, own: OwnProblem): Problem {
  return { ...problem, own, sample: own.samples[0]?.input ?? '' };
}

function readOwnProblem(json: string): OwnProblem {
  const samples = v.array(v.object({ input: v.string(), output: v.string() }));
  const schema = v.object({
    id: v.pipe(v.string(), v.regex(/^\S*$/)),
    contestName: v.optional(v.string()),
    statement: v.string(),
    samples,
    judging: v.custom<SampleRules>(Boolean),
  });
  try {
    const own = v.parse(schema, JSON.parse(json));
    // Only the core knows what `judging` may hold.
    samplesProblem([], own.judging);
    return own;
  } catch {
    return refuse('link-damaged');
  }
}

export function parseOwnProblem({ problem: json }: Params, problem: Problem): Problem {
  return json && problem.tests.from === 'teacher' ? withOwnProblem(problem, readOwnProblem(json)) : problem;
}

export const printOwnProblem = ({ own }: Problem): Params => ({ problem: own && JSON.stringify(own) });
