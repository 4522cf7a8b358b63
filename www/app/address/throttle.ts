// How often the address may be updated.

// Safari throws after 100 updates in 30 seconds. This burst and this rate stay under that.
const BURST = 40;
const REFILL_MS = 600;
// An update costs milliseconds. After this many in a row, the address waits for a lull in the steps.
const PROMPT = 4;
const LULL_MS = 50;

export class Throttle {
  private credit = BURST;
  private countedAt = 0;
  private steppedAt = 0;

  /** Milliseconds until the next update is allowed. An `urgent` one does not wait for a lull. */
  wait(urgent: boolean): number {
    const now = performance.now();
    this.credit = Math.min(BURST, this.credit + (now - this.countedAt) / REFILL_MS);
    this.countedAt = now;
    const scrubbing = !urgent && this.credit < BURST - PROMPT;
    return Math.max((1 - this.credit) * REFILL_MS, scrubbing ? this.steppedAt + LULL_MS - now : 0);
  }

  updated(): void {
    this.credit--;
  }

  stepped(): void {
    this.steppedAt = performance.now();
  }
}
