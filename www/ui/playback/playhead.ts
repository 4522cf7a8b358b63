import { computed, type ReadonlySignal, signal } from '@preact/signals';

let reducedMotion: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}

const passings = new Set<{ progress: ReadonlySignal<number>; listener(from: number, to: number): void }>();

/**
 * Reports each stretch of the step on screen that the playhead with this `progress` plays, from just after `from`.
 * A jump plays nothing. Returns a function that stops listening.
 */
export function onPassing(progress: ReadonlySignal<number>, listener: (from: number, to: number) => void): () => void {
  const entry = { progress, listener };
  passings.add(entry);
  return () => passings.delete(entry);
}

/** The animation's position on its way to a step. The game's state is already at that step. */
export class Playhead {
  readonly position = signal(0);
  /** The step being drawn. */
  readonly step = computed(() => Math.ceil(this.position.value));
  readonly progress = computed(() => {
    const part = this.position.value - this.step.value + 1;
    return prefersStillness() ? 1 : part;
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
    let reported = { step: 0, part: 0 };
    const report = (step: number) => {
      const part = Math.min(1, this.position.peek() - step + 1);
      const since = reported.step === step ? reported.part : -1;
      reported = { step, part };
      for (const { progress, listener } of passings) if (progress === this.progress) listener(since, part);
    };
    const tick = () => {
      const [now, drawn] = [performance.now(), this.step.peek()];
      advance(now - last);
      if (from < to) report(drawn);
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
