// Stepping through one program: which run it is, and the line that it is at.
import { batch, signal } from '@preact/signals';
import type { Params } from '../../app/links/params.ts';
import type { Finding } from '../../core/core.ts';
import { type InputError, isInputError } from '../../core/errors.ts';
import type { Snapshot } from '../../runners/base/snapshot.ts';
import type { BuildProgress, Written } from '../../runners/base/source.ts';
import type { Walk } from '../../runners/walk/walk.ts';
import type { Position } from '../game/game.ts';
import { parsePosition } from '../game/position.ts';
import type { Problem } from '../statement/problem.ts';
import { follow } from './follow.ts';
import { wrongLine } from './wrongLine.ts';

export interface StepRequest {
  source: Written;
  /** The game that it plays, as a link has it. Nothing for an input that is no game. */
  params: Params | undefined;
  /** The input as the program was given it, if that is the game's or there is no game. */
  given?: string | undefined;
  /** What is being looked for. */
  finding?: Finding | undefined;
  isSolution?: boolean;
}

/** It has a walk or an error once there is no more progress. */
export interface Stepping extends StepRequest {
  position: Position | undefined;
  progress?: BuildProgress | undefined;
  walk?: Walk;
  /** The place at which it opened. */
  opening?: number;
  error?: InputError;
}

function inputOf({ given = '' }: StepRequest, position: Position | undefined): string {
  const text = position?.model.inputText() ?? given;
  return text.trim() === given.trim() ? given : text.replace(/\n?$/, '\n');
}

export class Stepper {
  readonly current = signal<Stepping | undefined>(undefined);
  /** An index into the walk's lines. */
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
    try {
      const followed = {
        problem,
        source: request.source,
        input: inputOf(request, position),
        steps: position?.model.length,
      };
      const walk = await follow(followed, (progress) => report({ progress }), signal);
      const at = await wrongLine(walk, request.finding, !!problem.header);
      await walk.snapshots.fetchAround(at);
      signal.throwIfAborted();
      batch(() => {
        this.at.value = at;
        report({ walk, opening: at });
      });
    } catch (thrown) {
      this.fail(thrown, signal);
    }
  }

  /** Frees the program. */
  close(): void {
    this.control.abort();
    this.control = new AbortController();
    this.current.value = undefined;
  }

  moveTo(place: number): void {
    const [walk, { signal }] = [this.current.peek()?.walk, this.control];
    if (!walk || place < 0 || place >= walk.lines.length) return;
    this.at.value = place;
    walk.snapshots.fetchAround(place, () => this.fetches.value++).catch((thrown) => this.fail(thrown, signal));
  }

  get isPastOpening(): boolean {
    return this.at.peek() >= (this.current.peek()?.opening ?? 0);
  }

  goToOpening(): void {
    this.moveTo(this.current.peek()?.opening ?? 0);
  }

  snapshotAt(place: number): Snapshot | null | undefined {
    void this.fetches.value;
    return this.current.value?.walk?.snapshots.at(place);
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
