// A run's time, told by the work that it has done. It is the same on any machine, however slow or busy.
import { HURRY } from '../base/limits.ts';

/** The day on which every run takes place, in milliseconds. */
export const START_MS = 1_700_000_000_000;

export class WorkClock {
  private allowed: number;
  private readonly workPerMs: number;
  private sleptMs = 0;

  /** `workLeft` is the global of src/runtime/work.rs. */
  constructor(
    private readonly workLeft: WebAssembly.Global,
    workPerMs: number,
    private limitMs: number,
    isHurried: boolean,
  ) {
    this.workPerMs = workPerMs / (isHurried ? HURRY : 1);
    this.allowed = Math.round(this.workPerMs * limitMs);
    workLeft.value = BigInt(this.allowed);
  }

  get usedMs(): number {
    return (this.allowed - Number(this.workLeft.value)) / this.workPerMs;
  }

  get elapsedMs(): number {
    return this.usedMs + this.sleptMs;
  }

  get isUp(): boolean {
    return this.workLeft.value < 0n;
  }

  /** Gives the run so much from now on, whatever it had left. */
  allow(ms: number): void {
    const [used, more] = [this.allowed - Number(this.workLeft.value), Math.round(this.workPerMs * ms)];
    [this.allowed, this.limitMs, this.workLeft.value] = [used + more, this.sleptMs / 2 + ms, BigInt(more)];
  }

  spend(ms: number): void {
    this.workLeft.value -= BigInt(Math.round(ms * this.workPerMs));
  }

  /** No time is really lost. A judge would wait for twice the limit, and then stop the program. */
  sleep(ms: number): void {
    this.sleptMs += ms;
    if (this.sleptMs > 2 * this.limitMs) this.workLeft.value = -1n;
  }
}
