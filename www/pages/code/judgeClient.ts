// Builds a program and gives the judge the runs that it asks for. The client outlives the view, so results do too.
import { signal } from '@preact/signals';
import { type Build, type Judgement, passes, type TrialOptions, watchedRun } from '../../core/core.ts';
import { attempt, type InputError } from '../../core/errors.ts';
import { gameInfo } from '../../core/games.ts';
import { catchUp, judgementOf, newTrial, type Runs, runKey } from '../../features/judging/judging.ts';
import type { Source, Unavailable } from '../../runners/base/source.ts';
import { buildProgram } from '../../runners/load.ts';
import { decidingRun } from '../../runners/sandbox/decidingRun.ts';
import type { Program } from '../../runners/sandbox/program.ts';
import type { JobState } from './writing/Job.tsx';

/** One press of Run, with its progress and results. */
export interface Submission extends JobState {
  source: Source;
  options: TrialOptions;
  build?: Build;
  runs: Runs;
  judgement?: Judgement;
  /** The run of the user's own input, and why that input cannot be judged, if so. */
  customRun?: Awaited<ReturnType<Program['run']>>;
  refusal?: InputError | undefined;
}

export class JudgeClient {
  /** The latest submission against the tests, against the harder version's, and on the user's own input. */
  readonly ofTests = signal<Submission | undefined>(undefined);
  readonly ofHarder = signal<Submission | undefined>(undefined);
  readonly ofInput = signal<Submission | undefined>(undefined);
  readonly unavailable = signal<Unavailable | undefined>(undefined);
  private readonly slots = [this.ofTests, this.ofHarder, this.ofInput];
  private control = new AbortController();
  private built: { source: Source; build: Build; program?: Program } | undefined;

  get isBusy(): boolean {
    return this.slots.some((slot) => slot.value?.progress);
  }

  /** Ends whatever is under way, and frees the program. */
  stop(): void {
    this.control.abort();
    [this.control, this.built] = [new AbortController(), undefined];
    for (const slot of this.slots) {
      const submission = slot.peek();
      if (submission?.progress)
        slot.value = { ...submission, progress: undefined, judgement: undefined, isStopped: true };
    }
  }

  clear(): void {
    this.stop();
    for (const slot of this.slots) slot.value = undefined;
  }

  /** Forgets what was judged by other rules, or on another problem's samples. */
  keepTo(rules: string, custom: TrialOptions['custom']): void {
    const differs = ({ options }: Submission) => options.rules !== rules || options.custom !== custom;
    const submissions = this.slots.map((slot) => slot.peek());
    if (submissions.some((submission) => submission && differs(submission))) this.clear();
  }

  /** Resolves to the submission, if it has been judged to the end. */
  async run(source: Source, options: Omit<TrialOptions, 'effort'>): Promise<Submission | undefined> {
    if (this.isBusy || !isSame(this.built?.source, source)) this.stop();
    const { signal } = this.control;
    const slot = options.isHarder ? this.ofHarder : options.input === undefined ? this.ofTests : this.ofInput;
    let submission: Submission = { source, options: { ...options, effort: 'until-failure' }, runs: new Map() };
    const report = (news: Partial<Submission>) => {
      if (!signal.aborted) slot.value = submission = { ...submission, ...news };
    };
    this.unavailable.value = undefined;
    report({ progress: { doing: 'building' } });
    try {
      const built = this.built ?? (await buildProgram(source, (progress) => report({ progress }), signal));
      if (signal.aborted) return;
      if ('unavailable' in built) {
        this.unavailable.value = built;
        return void this.clear();
      }
      this.built = { ...built, source };
      report({ build: built.build, progress: { doing: 'running' } });
      await judge(submission, built, report);
      report({ progress: undefined });
      return signal.aborted ? undefined : submission;
    } catch (thrown) {
      if (signal.aborted) return;
      // A wasm trap is rethrown, so that the page can recover by reloading.
      if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
      report({ progress: undefined, judgement: undefined, failure: String(thrown) });
      this.stop();
    }
  }

  /** Judges the runs already made again, with `exact` on or off. */
  setExact(exact: boolean): void {
    for (const slot of this.slots) {
      const submission = slot.peek();
      if (
        !submission?.build ||
        !submission.runs.size ||
        !submission.judgement ||
        submission.progress ||
        submission.options.exact === exact
      )
        continue;
      const options = { ...submission.options, exact };
      slot.value = {
        ...submission,
        options,
        judgement: judgementOf(submission.source.game, options, submission.build, submission.runs),
      };
    }
  }
}

/** Whether it has been judged to the end, and is right. */
export function hasPassed(submission: Submission | undefined): boolean {
  const judgement = submission?.progress ? undefined : submission?.judgement;
  return !!judgement && !judgement.wanted && passes(judgement.verdict);
}

export function isSame(a: Source | undefined, b: Source): boolean {
  return a?.language === b.language && a.text === b.text;
}

async function judge(
  { source: { game }, options, runs }: Submission,
  { build, program }: { build: Build; program?: Program },
  report: (news: Partial<Submission>) => void,
): Promise<void> {
  const input = program && options.input;
  const { value: trial, error: refusal } = attempt(() => newTrial(game, { ...options, input }, build));
  try {
    if (program && input !== undefined) {
      const request = watchedRun(game, input, !refusal && !!gameInfo(game).header);
      report({ customRun: await decidingRun(program, request, build.traits), refusal });
    }
    for (let shown = ''; trial; ) {
      const judgement = catchUp(trial, runs);
      // Drawing after every run would take as long as the runs.
      const checklist = JSON.stringify(judgement.rungs);
      if (checklist !== shown || !judgement.wanted) report({ judgement });
      shown = checklist;
      if (!program || !judgement.wanted) break;
      runs.set(runKey(judgement.wanted), await program.run(judgement.wanted));
    }
  } finally {
    trial?.free();
  }
}
