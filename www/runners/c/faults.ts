// What went wrong in a compiled program, and on which line.
import type { Diagnostic } from '../../generated/lab/leitai.js';
import { type Ending, isBrowsersStackFull } from '../sandbox/ending.ts';
import { PAGE_BYTES, RESERVED_BYTES } from './addresses.ts';
import { StackIsFull } from './deepCalls.ts';

/** As `enum check` in system/musl/checks.c. A program survives the first two. */
const CHECKS = ['index', 'overflow', 'divide-by-zero', 'no-return'];

/** By the words of the browsers' traps. */
const TRAPS: [RegExp, string][] = [
  [/by zero|unrepresentable|integer overflow/i, 'divide-by-zero'],
  [/null function|to null|null table|signature/i, 'null-pointer'],
  [/out of bounds/i, 'bad-address'],
];

export class Faults {
  /** The first fault that the program survived. */
  private first: Diagnostic | undefined;
  private fatal: Diagnostic | undefined;
  private lastThrown: { type: string; line: number | undefined } | undefined;

  /** `lineNow` gives the student's last line, or 0. */
  constructor(private readonly lineNow: () => number) {}

  /** Returns whether the program survives the check. */
  failCheck(check: number, arrayType: string | undefined, index: bigint): boolean {
    const fault = this.diagnostic(CHECKS[check] as string, arrayType && String(index));
    if (arrayType) fault.toolOutput = `index out of bounds for type ${arrayType}`;
    if (check < 2) this.first = fault;
    else this.fatal = fault;
    return !this.fatal;
  }

  useBadAddress(address: number, stackPointer: number): void {
    const isNull = address >= 0 && address < RESERVED_BYTES / 2;
    const isStackFull = stackPointer < RESERVED_BYTES + PAGE_BYTES;
    this.fatal = this.diagnostic(isStackFull ? 'stack' : isNull ? 'null-pointer' : 'bad-address');
  }

  /** For a bot, which is called again after a crash. */
  forgetFatal(): void {
    this.fatal = this.lastThrown = undefined;
  }

  abort(): void {
    this.fatal = this.diagnostic('abort');
  }

  /** `mangled` is such as `St12out_of_range`. */
  noteThrow(mangled: string): void {
    this.lastThrown = {
      type: mangled.replace(/^St\d+/, 'std::').replace(/^\d+/, ''),
      line: this.lineNow() || undefined,
    };
  }

  afterExit(status: number): Ending {
    return status
      ? { end: 'crash', fault: this.diagnostic('exit-status', String(status)) }
      : { end: 'exited', fault: this.first };
  }

  afterThrow(thrown: unknown): Ending {
    if (thrown instanceof WebAssembly.Exception && this.lastThrown) {
      const { type, line } = this.lastThrown;
      if (/bad_alloc|bad_array_new_length/.test(type)) return { end: 'memory-limit' };
      const code = type === 'std::out_of_range' ? 'index' : 'abort';
      return { end: 'crash', fault: { code, line, text: '', toolOutput: `uncaught exception ${type}` } };
    }
    const isStackFull = thrown instanceof StackIsFull || isBrowsersStackFull(thrown);
    const code = isStackFull ? 'stack' : (TRAPS.find(([words]) => words.test(String(thrown)))?.[1] ?? 'abort');
    const fault = this.fatal ?? this.diagnostic(code);
    const followsFromFirst = this.first?.code === 'index' && ['bad-address', 'null-pointer'].includes(fault.code);
    return { end: 'crash', fault: followsFromFirst ? this.first : fault };
  }

  private diagnostic(code: string, text = ''): Diagnostic {
    return { code, line: this.lineNow() || undefined, text, toolOutput: '' };
  }
}
