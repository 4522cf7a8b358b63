// Builds a program and gives the judge the runs that it asks for. It outlives the view, and so does its result.
import { signal } from '@preact/signals';
import { type Build, type Judgement, Trial, type TrialOptions } from '../../core/core.ts';
import { attempt, type InputError } from '../../core/errors.ts';
import { gameInfo } from '../../core/games.ts';
import { catchUp, judgementOf, type Runs } from '../../features/judging/judging.ts';
import type { BuildProgress, Source } from '../../runners/base/source.ts';
import { buildProgram } from '../../runners/load.ts';
import type { Unavailable } from '../../runners/runner.ts';
import type { Program } from '../../runners/sandbox/program.ts';

/** One press of Run, so far. */
export interface Check {
  source: Source;
  options: TrialOptions;
  /** Nothing once it has ended. */
  progress?: BuildProgress | { doing: 'running' } | undefined;
  build?: Build;
  runs: Runs;
  judgement?: Judgement;
  /** The run of the user's own input, and why that input cannot be judged, if so. */
  own?: Awaited<ReturnType<Program['run']>>;
  refusal?: InputError | undefined;
  /** What broke that was not the program. */
  failure?: string;
  isStopped?: boolean;
}

export class Checker {
  /** Against the tests, and on the user's own input. */
  readonly ofTests = signal<Check | undefined>(undefined);
  readonly ofInput = signal<Check | undefined>(undefined);
  readonly unavailable = signal<Unavailable | undefined>(undefined);
  private control = new AbortController();
  private built: { source: Source; build: Build; program?: Program } | undefined;

  get isBusy(): boolean {
    return !!(this.ofTests.value?.progress ?? this.ofInput.value?.progress);
  }

  /** Ends whatever is under way, and frees the program. */
  stop(): void {
    this.control.abort();
    [this.control, this.built] = [new AbortController(), undefined];
    for (const slot of [this.ofTests, this.ofInput]) {
      const check = slot.peek();
      if (check?.progress) slot.value = { ...check, progress: undefined, judgement: undefined, isStopped: true };
    }
  }

  clear(): void {
    this.stop();
    this.ofTests.value = this.ofInput.value = undefined;
  }

  /** Forgets what was judged by other rules. */
  keepTo(rules: string): void {
    const checks = [this.ofTests.peek(), this.ofInput.peek()];
    if (checks.some((check) => check && check.options.rules !== rules)) this.clear();
  }

  async run(source: Source, options: Omit<TrialOptions, 'effort'>): Promise<void> {
    if (this.isBusy || !isSame(this.built?.source, source)) this.stop();
    const { signal } = this.control;
    const slot = options.input === undefined ? this.ofTests : this.ofInput;
    let check: Check = { source, options: { ...options, effort: 'until-failure' }, runs: new Map() };
    const report = (news: Partial<Check>) => {
      if (!signal.aborted) slot.value = check = { ...check, ...news };
    };
    this.unavailable.value = undefined;
    report({ progress: { doing: 'building' } });
    try {
      const built = this.built ?? (await buildProgram(source, (progress) => report({ progress }), signal));
      if (signal.aborted) return;
      if ('unavailable' in built) {
        this.unavailable.value = built;
        return this.clear();
      }
      this.built = { ...built, source };
      report({ build: built.build, progress: { doing: 'running' } });
      await judge(check, built, report);
      report({ progress: undefined });
    } catch (thrown) {
      if (signal.aborted) return;
      // A trap is for the page's own recovery.
      if (thrown instanceof WebAssembly.RuntimeError) throw thrown;
      report({ progress: undefined, judgement: undefined, failure: String(thrown) });
      this.stop();
    }
  }

  /** The same runs, by the other standard. */
  setExact(exact: boolean): void {
    for (const slot of [this.ofTests, this.ofInput]) {
      const check = slot.peek();
      if (!check?.build || !check.runs.size || !check.judgement || check.progress || check.options.exact === exact)
        continue;
      const options = { ...check.options, exact };
      slot.value = { ...check, options, judgement: judgementOf(check.source.game, options, check.build, check.runs) };
    }
  }
}

export function isSame(a: Source | undefined, b: Source): boolean {
  return a?.language === b.language && a.text === b.text;
}

async function judge(
  { source: { game }, options, runs }: Check,
  { build, program }: { build: Build; program?: Program },
  report: (news: Partial<Check>) => void,
): Promise<void> {
  const input = program && options.input;
  const { value: trial, error: refusal } = attempt(() => new Trial(game, { ...options, input }, build));
  try {
    if (program && input !== undefined) {
      const own = await program.run({ input, isLive: !refusal && !!gameInfo(game).header });
      runs.set(input, own);
      report({ own, refusal });
    }
    for (let shown = ''; trial; ) {
      const judgement = catchUp(trial, runs);
      // Drawing after every run would take as long as the runs.
      const checklist = JSON.stringify(judgement.rungs);
      if (checklist !== shown || !judgement.wanted) report({ judgement });
      shown = checklist;
      if (!program || !judgement.wanted) break;
      runs.set(judgement.wanted.input, await program.run(judgement.wanted));
    }
  } finally {
    trial?.free();
  }
}
