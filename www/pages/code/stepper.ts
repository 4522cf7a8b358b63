// Stepping through one program: which run it is, and the line that it is at.
import { batch, signal } from '@preact/signals';
import type { BuildProgress, Walk } from '../../runners/runner.ts';
import type { Finding } from '../../shell/core/core.ts';
import { type InputError, isInputError } from '../../shell/core/errors.ts';
import type { Game, Position } from '../../shell/game/game.ts';
import { parsePosition } from '../../shell/game/position.ts';
import { follow, isLive } from '../../shell/stepping/follow.ts';
import type { Snapshot } from '../../shell/stepping/snapshot.ts';
import type { Params } from '../../shell/url/params.ts';
import type { Written } from './source.ts';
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

  constructor(private readonly game: Game | undefined) {}

  async open(request: StepRequest): Promise<void> {
    this.close();
    const { game } = this;
    const { signal } = this.control;
    const position = game && request.params && parsePosition(game, request.params);
    const report = (news: Partial<Stepping>) => {
      if (!signal.aborted) this.current.value = { ...request, position, ...news };
    };
    report({ progress: { doing: 'building' } });
    try {
      const followed = {
        game,
        source: request.source,
        input: inputOf(request, position),
        steps: position?.model.length,
      };
      const walk = await follow(followed, (progress) => report({ progress }), signal);
      const at = await wrongLine(walk, request.finding, isLive(game));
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
