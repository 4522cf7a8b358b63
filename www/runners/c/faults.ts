// What went wrong in a compiled program, and on which line.
import type { Diagnostic, End } from '../../generated/lab/leitai.js';
import { MEMORY_BYTES, STACK_BYTES } from '../base/limits.ts';

export interface Exports {
  memory: WebAssembly.Memory;
  /** The student's last line, or 0. */
  line: { value: number };
  __stack_pointer: WebAssembly.Global;
  _start(): unknown;
}

const PAGE_BYTES = 1 << 16;
const LARGEST_MEMORY = STACK_BYTES + MEMORY_BYTES;

/** By the words of the browsers' traps, and of the C++ library as it aborts. */
const CAUSES: [RegExp, string][] = [
  [/call stack|too much recursion/i, 'stack'],
  [/out_of_range/, 'index'],
  [/by zero/i, 'divide-by-zero'],
  [/null function|to null|null table|signature/i, 'null-pointer'],
  [/out of bounds/i, 'bad-address'],
];

/** `scanf` without `&`. Here a write to a small address does not trap, so the compiler's warning has to tell. */
const MISSING_AMPERSAND =
  /^main\.\w+:(\d+):\d+: warning: (format specifies type '[\w ]+ \*' but the argument has type '[\w ]+')/m;

class OutOfMemory extends Error {}

export class Faults {
  exports!: Exports;
  /** The first fault that the program survived. */
  private first: Diagnostic | undefined;
  private fatal: Diagnostic | undefined;

  /** `onSurvived` is called for each fault that the program survives. */
  constructor(
    private readonly warnings: string,
    private readonly onSurvived?: () => void,
  ) {}

  /** What the checks that Clang put in call, under the names that clang.ts lets the linker leave open. */
  readonly imports = {
    __ubsan_handle_out_of_bounds: (check: number, index: number): void => {
      // An index wider than a pointer is passed by its address, which is on the stack.
      const isAddress = Math.abs(index - this.exports.__stack_pointer.value) < STACK_BYTES / 2;
      const text = isAddress ? '' : String(index);
      this.onSurvived?.();
      this.first ??= {
        ...this.diagnostic('index', text),
        toolOutput: `index out of bounds for type ${this.arrayType(check)}`,
      };
    },
    __leitai_out_of_range: (): void => {
      this.onSurvived?.();
      this.first ??= this.diagnostic('index');
    },
    __ubsan_handle_divrem_overflow: () => this.crash('divide-by-zero'),
    __ubsan_handle_type_mismatch_v1: () => this.crash('null-pointer'),
    __wrap_sbrk: (bytes: number): number => {
      const pages = (bytes >>> 0) / PAGE_BYTES;
      this.checkMemory(bytes >>> 0);
      return this.exports.memory.grow(pages) * PAGE_BYTES;
    },
  };

  checkMemory(more = 0): void {
    if (this.exports.memory.buffer.byteLength + more > LARGEST_MEMORY) throw new OutOfMemory();
  }

  afterExit(status: number): { end: End; fault?: Diagnostic | undefined } {
    if (status) return { end: 'crash', fault: this.diagnostic('exit-status', String(status)) };
    const [, line, toolOutput] = MISSING_AMPERSAND.exec(this.warnings) ?? [];
    const suspected = toolOutput ? { code: 'bad-address', line: Number(line), text: '', toolOutput } : undefined;
    return { end: 'exited', fault: this.first ?? suspected };
  }

  afterThrow(thrown: unknown, stderr: string): { end: End; fault?: Diagnostic | undefined } {
    if (thrown instanceof OutOfMemory || /bad_alloc|bad_array_new_length/.test(stderr)) return { end: 'memory-limit' };
    const words = `${thrown} ${stderr}`;
    const isStackFull = this.exports.__stack_pointer.value < PAGE_BYTES;
    const code = isStackFull ? 'stack' : (CAUSES.find(([pattern]) => pattern.test(words))?.[1] ?? 'abort');
    const fault = this.fatal ?? this.diagnostic(code);
    const followsFromFirst = this.first && ['bad-address', 'null-pointer'].includes(fault.code);
    return { end: 'crash', fault: followsFromFirst ? this.first : fault };
  }

  /** Clang describes a check with 12 bytes of location, then a pointer to 4 bytes and the name of the type. */
  private arrayType(check: number): string {
    const { buffer } = this.exports.memory;
    const name = new Uint8Array(buffer).subarray(new DataView(buffer).getUint32(check + 12, true) + 4);
    return new TextDecoder().decode(name.subarray(0, Math.min(name.indexOf(0), 100)));
  }

  private diagnostic(code: string, text = ''): Diagnostic {
    return { code, line: this.exports.line.value || undefined, text, toolOutput: '' };
  }

  private crash(code: string): never {
    this.fatal = this.diagnostic(code);
    throw new Error(code);
  }
}
