// One run's standard streams and its allowance of output, in the worker.
import { type End, Opponent, type Request } from '../../generated/lab/leitai.js';
import { STDERR_BYTES } from '../base/limits.ts';
import { GrowingBytes } from './GrowingBytes.ts';

const NEW_LINE = 10;

export class Terminal {
  /** The input, unless the run is live. */
  readonly input: Uint8Array | undefined;
  /** Why the run must end, once it must. */
  stopped: End | undefined;
  onPrint: ((bytes: Uint8Array) => void) | undefined;
  private readonly printed = new GrowingBytes();
  private readonly stderrStart = new GrowingBytes();
  private stderrEnd = new GrowingBytes();
  private writtenToFiles = 0;
  private readonly opponent: Opponent | undefined;
  private readonly replies: Uint8Array[] = [];
  /** How much of what was printed the opponent has had. */
  private answered = 0;

  /** `halt` must end the program at once, in a way that it cannot catch. */
  constructor(
    game: string,
    readonly request: Request,
    private readonly halt: () => void,
  ) {
    if (request.isLive) this.opponent = new Opponent(game, request.input);
    else this.input = new TextEncoder().encode(request.input);
  }

  /** Whether someone is looking at the output, which is then not held back in buffers. */
  get isWatched(): boolean {
    return this.request.environment.some(([name]) => name === 'LEITAI_IS_WATCHED');
  }

  /** The share of its allowance of output that the run has used. */
  get outputUsed(): number {
    return Math.max(this.printed.length, this.writtenToFiles) / this.request.limits.outputBytes;
  }

  /** What the opponent has said. A program that waits for more in the middle of a game would wait for ever. */
  readReply(most: number): Uint8Array {
    const next = this.replies.shift() ?? new Uint8Array();
    if (!next.length && this.opponent?.isPlaying()) this.stop('time-limit');
    if (next.length > most) this.replies.unshift(next.subarray(most));
    return next.subarray(0, most);
  }

  print(bytes: Uint8Array): void {
    this.onPrint?.(bytes);
    const room = this.request.limits.outputBytes - this.printed.length;
    this.printed.write(bytes.subarray(0, room));
    if (this.opponent) this.answerLines(this.opponent);
    if (bytes.length > room) this.stop('output-limit');
  }

  /** An answer may go to a file, so a traced run counts what is written to one as printed. A live game has no such answer. */
  noteFileWrite(bytes: Uint8Array): void {
    if (!this.opponent) this.onPrint?.(bytes);
  }

  /** The middle of a long text is dropped. That keeps a first message, and a traceback. */
  printError(bytes: Uint8Array): void {
    const room = STDERR_BYTES - this.stderrStart.length;
    this.stderrStart.write(bytes.subarray(0, room));
    this.stderrEnd.write(bytes.subarray(room).subarray(-STDERR_BYTES));
    if (this.stderrEnd.length > 2 * STDERR_BYTES)
      this.stderrEnd = new GrowingBytes(this.stderrEnd.bytes.slice(-STDERR_BYTES));
  }

  growFiles(bytes: number): void {
    this.writtenToFiles += Math.max(0, bytes);
    if (this.writtenToFiles > this.request.limits.outputBytes) this.stop('output-limit');
  }

  /** For a bot, whose every call has its own allowance of output. What its files hold still counts. */
  startAfresh(): void {
    this.stopped = undefined;
    if (this.printed.length) this.printed.clear();
  }

  stop(end: End): void {
    this.stopped ??= end;
    this.halt();
  }

  /** Returns both streams. */
  close(): { printed: string; stderr: string } {
    this.opponent?.free();
    return { printed: this.printed.text, stderr: this.stderrStart.text + this.stderrEnd.text };
  }

  private answerLines(opponent: Opponent): void {
    const { bytes } = this.printed;
    for (let end = bytes.indexOf(NEW_LINE, this.answered); end >= 0; end = bytes.indexOf(NEW_LINE, this.answered)) {
      const reply = opponent.respond(new TextDecoder().decode(bytes.subarray(this.answered, end)));
      if (reply.length) this.replies.push(reply);
      this.answered = end + 1;
    }
  }
}
