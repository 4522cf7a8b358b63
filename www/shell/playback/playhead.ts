import { computed, signal } from '@preact/signals';

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** Where the picture is on its way to a step. It is only ever for show: the game is already there. */
export class Playhead {
  readonly position = signal(0);
  /** The step being drawn. */
  readonly step = computed(() => Math.ceil(this.position.value));
  readonly progress = computed(() => {
    const part = this.position.value - this.step.value + 1;
    return stillness.matches ? 1 : part;
  });
  private frame = 0;

  jump(to: number): void {
    cancelAnimationFrame(this.frame);
    this.position.value = to;
  }

  /** Plays the steps after `from` up to `to`, each for as many milliseconds as `pace` says. */
  glide(from: number, to: number, pace: (step: number) => number, arrived?: () => void): void {
    let last = performance.now();
    const advance = (elapsed: number) => {
      let [position, left] = [this.position.peek(), elapsed];
      while (position < to) {
        const step = Math.floor(position) + 1;
        const duration = pace(step);
        const needed = (step - position) * duration;
        position = needed > left ? position + left / duration : step;
        if (needed > left) break;
        left -= needed;
      }
      this.position.value = position;
    };
    const tick = () => {
      const now = performance.now();
      advance(now - last);
      last = now;
      if (this.position.peek() < to) this.frame = requestAnimationFrame(tick);
      else arrived?.();
    };
    this.jump(Math.min(from, to));
    // The step begins at once, so that its sentence never lags behind a key.
    advance(1);
    this.frame = requestAnimationFrame(tick);
  }
}

/** The progress of a picture that does not move. */
export const SETTLED = computed(() => 1);

/** How far `progress` is through the part of a step from `start` to `end`. */
export function during(progress: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (progress - start) / (end - start)));
}

export function eased(part: number): number {
  return part * part * (3 - 2 * part);
}

export function between(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}
