// One run's standard streams and its allowances of output and time, in the worker.
import { type End, Opponent, type Request, type WrittenFile } from '../../generated/lab/leitai.js';
import { OUTPUT_BYTES, RUN_MS } from '../base/limits.ts';
import type { Stream } from './messages.ts';
import { notify } from './serve.ts';

/** So many writes are sent as they come, since the program may never get further. A flood goes in batches. */
const PROMPT_WRITES = 1000;
const BATCH_BYTES = 4096;
const NEW_LINE = 10;

export const INPUT_NAME = 'in.txt';

/** The real clock, which a traced run cannot see. */
export const clock = performance.now.bind(performance);

/** Unwinds a program that the page has been told to stop. */
export class Stopped extends Error {
  constructor(readonly end: End) {
    super(end);
  }
}

export class Terminal {
  /** What the program finds in its folder. */
  readonly inputFile: Uint8Array | undefined;
  /** The end of standard error, which says why a program aborted. */
  stderrTail = '';
  /** How many bytes of its output limit the run has used. */
  spent = 0;
  onPrint: ((bytes: Uint8Array) => void) | undefined;
  private opponent: Opponent | undefined;
  private readonly unread: Uint8Array[] = [];
  private readonly unsent: Record<Stream, number[]> = { printed: [], stderr: [] };
  private line: number[] = [];
  private writes = 0;
  private deadline = clock();
  private isStopped = false;

  constructor(
    game: string,
    { input, isLive }: Request,
    private readonly msPerByte: number,
  ) {
    if (isLive) this.opponent = new Opponent(game, input);
    else this.inputFile = new TextEncoder().encode(input);
    this.allow(RUN_MS);
    if (this.inputFile) this.give(this.inputFile.slice());
  }

  /** Returns an empty array at the end of the input. */
  read(most: number): Uint8Array {
    const next = this.unread.shift() ?? new Uint8Array();
    if (next.length > most) this.unread.unshift(next.subarray(most));
    return next.subarray(0, most);
  }

  write(stream: Stream, bytes: Uint8Array): void {
    const unsent = this.unsent[stream];
    if (stream === 'printed') this.onPrint?.(bytes);
    for (const byte of bytes.subarray(0, Math.max(0, OUTPUT_BYTES - this.spent))) {
      unsent.push(byte);
      if (this.opponent && stream === 'printed') this.sendToOpponent(this.opponent, byte);
    }
    if (++this.writes <= PROMPT_WRITES || unsent.length >= BATCH_BYTES) this.send(stream);
    this.spend(bytes.length);
  }

  /** Files and both streams share one allowance. */
  spend(bytes: number): void {
    this.spent += Math.max(0, bytes);
    if (this.spent > OUTPUT_BYTES) this.stop('output-limit');
  }

  allow(ms: number): void {
    this.deadline += ms;
    if (ms) notify({ kind: 'time', ms });
  }

  /**
   * The page keeps the time too, but WebKit cannot end a worker that is busy in wasm. Unless it stops itself, an
   * endless loop keeps a core there until the page is closed.
   */
  checkTime(): void {
    if (clock() > this.deadline) this.stop('time-limit');
  }

  /** Of the files in the run's folder, those that it made or changed. */
  written(files: WrittenFile[]): WrittenFile[] {
    const input = this.inputFile && new TextDecoder().decode(this.inputFile);
    return files.filter(({ name, text }) => name !== INPUT_NAME || text !== input);
  }

  close(): void {
    this.send('printed');
    this.send('stderr');
    this.opponent?.free();
    this.opponent = undefined;
  }

  private give(bytes: Uint8Array): void {
    if (bytes.length) this.unread.push(bytes);
    this.allow(Math.floor(bytes.length * this.msPerByte));
  }

  private stop(end: End): never {
    if (!this.isStopped) {
      this.isStopped = true;
      this.close();
      notify({ kind: 'stop', end });
    }
    throw new Stopped(end);
  }

  private sendToOpponent(opponent: Opponent, byte: number): void {
    if (byte !== NEW_LINE) return void this.line.push(byte);
    this.give(opponent.respond(new TextDecoder().decode(Uint8Array.from(this.line))));
    this.line = [];
  }

  private send(stream: Stream): void {
    const bytes = Uint8Array.from(this.unsent[stream].splice(0));
    if (!bytes.length) return;
    if (stream === 'stderr') this.stderrTail = (this.stderrTail + new TextDecoder().decode(bytes)).slice(-BATCH_BYTES);
    notify({ kind: 'output', stream, bytes });
  }
}
