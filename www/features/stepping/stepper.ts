// The state of stepping through one program: its traced run, and the current line.
import { batch, signal } from '@preact/signals';
import type { Params } from '../../app/links/params.ts';
import type { Finding } from '../../core/core.ts';
import { type InputError, isInputError } from '../../core/errors.ts';
import type { Snapshot } from '../../runners/base/snapshot.ts';
import type { BuildProgress, ProgramText } from '../../runners/base/source.ts';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';
import type { Position } from '../game/game.ts';
import { parsePosition } from '../game/position.ts';
import { isLive, type Problem } from '../statement/problem.ts';
import { type BotRun, follow } from './follow.ts';
import type { SuspectSearch } from './SuspectSearch.ts';
import { decidingLine, visitTo, wrongLine } from './wrongLine.ts';

export interface StepRequest {
  source: ProgramText;
  /** The game that the program plays, as link parameters, or undefined if the input is no game. */
  params: Params | undefined;
  /** The input as the program was given it. If there is none, it is the game's. */
  given?: string | undefined;
  bot?: BotRun;
  /** Where there is no finding: the step to open on. */
  step?: number | undefined;
  /** The finding whose cause the student is looking for. */
  finding?: Finding | undefined;
  search?: SuspectSearch | undefined;
  isSolution?: boolean;
}

/** Once `progress` is undefined, either `tracedRun` or `error` is set. */
export interface Stepping extends StepRequest {
  position: Position | undefined;
  progress?: BuildProgress | undefined;
  tracedRun?: TracedRun;
  /** Indices of lines: where the finding shows, and where stepping opens, which is on the first suspect if there is one. */
  guess?: number;
  opening?: number;
  /** Nothing until the search for them is over. */
  suspects?: number[];
  error?: InputError;
}

function inputOf({ given }: StepRequest, position: Position | undefined): string {
  return given ?? position?.model.inputText().replace(/\n?$/, '\n') ?? '';
}

export class Stepper {
  readonly current = signal<Stepping | undefined>(undefined);
  /** An index into the traced run's lines. */
  readonly at = signal(0);
  /** Goes up whenever more variables have come. */
  private readonly fetches = signal(0);
  private control = new AbortController();

  constructor(readonly problem: Problem) {}

  async open(request: StepRequest): Promise<void> {
    this.close();
    const { problem } = this;
    const { signal } = this.control;
    const position = problem.stage && request.params && parsePosition(problem.stage, request.params);
    const report = (news: Partial<Stepping>) => {
      if (!signal.aborted) this.current.value = { ...request, position, ...news };
    };
    report({ progress: { doing: 'building' } });
    const searching = request.search?.start();
    try {
      const followed = {
        problem,
        source: request.source,
        input: inputOf(request, position),
        steps: position?.model.length,
        bot: request.bot,
      };
      const tracedRun = await follow(followed, (progress) => report({ progress }), signal);
      const guess = request.step
        ? decidingLine(tracedRun, request.step)
        : await wrongLine(tracedRun, request.finding, isLive(problem));
      const openingFor = ([first]: number[] = []) =>
        first ? visitTo(first, tracedRun, request.finding, guess) : guess;
      const at = openingFor(request.search?.lines.peek());
      await tracedRun.snapshots.fetchAround(at);
      signal.throwIfAborted();
      batch(() => {
        this.at.value = at;
        report({ tracedRun, guess, opening: at });
      });
      const suspects = (await searching)?.lines;
      signal.throwIfAborted();
      const opening = openingFor(suspects);
      batch(() => {
        // Someone who has begun to step is left where they are.
        if (this.at.peek() === at) this.moveTo(opening);
        report({ tracedRun, guess, opening, suspects: suspects ?? [] });
      });
    } catch (thrown) {
      this.fail(thrown, signal);
    }
  }

  /** Opens once there is a request, unless stepping has been closed meanwhile. */
  async openLater(coming: Promise<StepRequest | undefined>): Promise<void> {
    const { signal } = this.control;
    const request = await coming;
    if (request && !signal.aborted) await this.open(request);
  }

  /** Frees the program. */
  close(): void {
    this.control.abort();
    this.control = new AbortController();
    this.current.value = undefined;
  }

  moveTo(index: number): void {
    const [tracedRun, { signal }] = [this.current.peek()?.tracedRun, this.control];
    if (!tracedRun || index < 0 || index >= tracedRun.lines.length) return;
    this.at.value = index;
    tracedRun.snapshots.fetchAround(index, () => this.fetches.value++).catch((thrown) => this.fail(thrown, signal));
  }

  goToSuspect(line: number): void {
    const { tracedRun, finding, guess = 0 } = this.current.peek() ?? {};
    if (tracedRun) this.moveTo(visitTo(line, tracedRun, finding, guess));
  }

  get isPastOpening(): boolean {
    return this.at.peek() >= (this.current.peek()?.opening ?? 0);
  }

  goToOpening(): void {
    this.moveTo(this.current.peek()?.opening ?? 0);
  }

  snapshotAt(index: number): Snapshot | null | undefined {
    void this.fetches.value;
    return this.current.value?.tracedRun?.snapshots.at(index);
  }

  private fail(thrown: unknown, signal: AbortSignal): void {
    const stepping = this.current.peek();
    if (signal.aborted || !stepping) return;
    const error: InputError = isInputError(thrown)
      ? thrown
      : { message: 'lines-failed', args: { detail: String(thrown) } };
    this.current.value = { ...stepping, progress: undefined, error };
  }
}
