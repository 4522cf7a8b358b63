// A replay's state: where it is, and how the picture gets there.
import { effect, signal } from '@preact/signals';
import type { Params } from '../../app/links/params.ts';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';
import { type Playable, Playback } from '../../ui/playback/playback.ts';
import { prefersStillness } from '../../ui/playback/playhead.ts';
import type { Game } from '../game/game.ts';
import { openPosition } from '../game/position.ts';
import { openPlay, type Play, type PlayIntent, updatePlay } from '../play/state.ts';
import { isLive } from '../statement/problem.ts';
import type { Stepper } from '../stepping/stepper.ts';
import { lineIndexAt, stagePosition, stepAt } from '../stepping/timeline.ts';

/** Steps played before the wrong one. */
const RUN_UP = 2;
/** While the replay plays, each line is lit for long enough to read, unless a step has very many. */
const LINE_MS = 350;
const LONGEST_STEP_MS = 10_000;

export const speed = signal(1);

export class Replaying {
  readonly play;
  readonly playback: Playback;
  readonly marks: Uint32Array;
  /** The right run, for a game whose stage does not show it. */
  readonly right;
  private readonly run: Playable;
  private stopAt: number | undefined;
  /** While lines are followed: how many have run by the end of each step. */
  private ends: TracedRun['ends'];

  constructor(game: Game, params: Params, isWrong: boolean, markedStep?: number) {
    const opened = openPlay(game, params);
    const wrongStep = isWrong && params.at ? opened.at : markedStep;
    const scene = isWrong && game.rightRun?.(opened.scene);
    this.play = signal<Play>(opened);
    this.run = { length: opened.model.length, pace: (step) => Math.max(opened.model.pace(step), this.linesPace(step)) };
    this.playback = new Playback(this.run, opened.at, speed, () => this.send({ type: 'advance' }));
    this.marks = Uint32Array.from(wrongStep ? [wrongStep] : []);
    this.right = scene && openPosition(game, { scene });
    this.stopAt = wrongStep;
  }

  readonly send = (intent: PlayIntent): undefined => {
    const change = updatePlay(this.play.peek(), intent);
    if (!change) return;
    this.play.value = change.state;
    const hasArrived = change.motion === 'auto' && change.state.at === this.stopAt;
    if (hasArrived) this.stopAt = undefined;
    this.playback.follow(this.run, change.state.at, hasArrived ? 'step' : change.motion);
  };

  /** Plays up to the wrong step, or else all the way. */
  begin(): void {
    if (prefersStillness() || this.stopAt === 0) return;
    this.send({ type: 'seek', to: this.stopAt ? this.stopAt - 1 - RUN_UP : 0 });
    this.send({ type: 'playOn' });
  }

  end(): void {
    this.playback.follow(this.run, 0, 'jump');
  }

  /** Keeps the stage and the current line in step. Returns a function that unlinks them. */
  follow(stepper: Stepper, ends: number[]): () => void {
    const { playhead } = this.playback;
    // The last position that both had, so that one side's update does not bounce back from the other.
    let agreed = { at: -1, position: playhead.position.peek() };
    [this.ends, this.stopAt] = [ends, undefined];
    const stop = effect(() => {
      const [at, position] = [stepper.at.value, playhead.position.value];
      if (at !== agreed.at) {
        // From the line that goes wrong, the stage shows that step whole, and nothing after it.
        const hasGoneWrong = this.marks.includes(stepAt(ends, at)) && stepper.isPastOpening;
        agreed = { at, position: hasGoneWrong ? stepAt(ends, at) : stagePosition(ends, at, isLive(stepper.problem)) };
        const step = Math.ceil(agreed.position);
        if (step !== this.play.peek().at) this.play.value = { ...this.play.peek(), at: step };
        this.playback.follow(this.run, step, 'jump');
        playhead.jump(agreed.position);
      } else if (position !== agreed.position) {
        agreed = { at: lineIndexAt(ends, position), position };
        stepper.moveTo(agreed.at);
      }
    });
    return () => {
      stop();
      this.ends = undefined;
      playhead.jump(this.play.peek().at);
    };
  }

  private linesPace(step: number): number {
    const count = (this.ends?.[step] ?? 0) - (this.ends?.[step - 1] ?? 0);
    return this.playback.playing.peek() ? Math.min(count * LINE_MS, LONGEST_STEP_MS) : 0;
  }
}
