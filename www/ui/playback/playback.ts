// Makes the picture follow a timeline: at once, a step at a time, or playing on by itself.
import { computed, type Signal, signal } from '@preact/signals';
import { Playhead } from './playhead.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** The pause between steps while playing, as a share of the step. */
const PAUSE = 0.3;

/**
 * How the picture gets to a new state: `jump` at once; `step` by playing up to it; `auto` likewise, and then
 * on to the next; `move` likewise, taking no other move meanwhile; `play` at once, and then playing on.
 */
export type Motion = 'jump' | 'step' | 'auto' | 'move' | 'play';

export interface Playable {
  length: number;
  /** Milliseconds that a step takes to play at normal speed. */
  pace(step: number): number;
}

export class Playback {
  readonly playhead = new Playhead();
  readonly playing = signal(false);
  /** Where a live move and its reply end. */
  private readonly moveEnd = signal(0);
  /** A live move is still being answered, so another must not land. */
  readonly replying = computed(() => this.playhead.position.value < this.moveEnd.value - 0.5);
  private pause: ReturnType<typeof setTimeout> | undefined;

  /** `advance` asks for the next step, which comes back through `follow`. */
  constructor(
    private timeline: Playable,
    private at: number,
    private readonly speed: Signal<number>,
    private readonly advance: () => void,
  ) {
    this.playhead.jump(at);
  }

  follow(timeline: Playable, at: number, motion: Motion | undefined): void {
    if (timeline === this.timeline && at === this.at && !motion) return;
    const from = this.at;
    [this.timeline, this.at] = [timeline, at];
    clearTimeout(this.pause);
    this.moveEnd.value = motion === 'move' ? at : 0;
    this.playing.value = motion === 'auto' || motion === 'play';
    const pace = (step: number) => timeline.pace(step) / this.speed.peek();
    const playOnAfter = (ms: number) => {
      if (this.playing.peek()) this.pause = setTimeout(() => this.playOn(), ms);
    };
    if (motion === 'step' || motion === 'auto' || motion === 'move') {
      this.playhead.glide(from, at, pace, () => playOnAfter(Math.max(PAUSE * pace(at), 120 / this.speed.peek())));
    } else {
      this.playhead.jump(at);
      playOnAfter(0);
    }
  }

  /** The step that is playing finishes, and no other begins. */
  stop(): void {
    clearTimeout(this.pause);
    this.playing.value = false;
  }

  private playOn(): void {
    if (this.at < this.timeline.length) this.advance();
    else this.stop();
  }
}
