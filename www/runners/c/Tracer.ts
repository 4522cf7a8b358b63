// Traces one run of a compiled program, through the hooks that src/stepping/ has put in it.
import type { Outline, Scope, Site, StudentFunction, Variable } from '../../generated/lab/leitai.js';
import type { Call, Snapshot } from '../base/snapshot.ts';
import { DEEPEST, DEPTH, SHOWN, type Trace, type TraceRequest } from '../base/trace.ts';
import { STACK_TOP } from './addresses.ts';
import { type Locals, Memory, type MemoryObject } from './Memory.ts';

export interface HookedExports {
  memory: WebAssembly.Memory;
  floor: WebAssembly.Global;
  /** The address of the pointer. */
  stdout: WebAssembly.Global;
  setvbuf(file: bigint, buffer: bigint, mode: number, size: bigint): number;
}

interface Frame {
  of: StudentFunction;
  line: number;
  scope: number;
  locals: Locals;
  /** The frame's variables lie from here up to its caller's floor. */
  floor: number;
}

const ENTRIES_BETWEEN_CHECKS = 256;
const MOST_UNSET_READS = 100;
const NUMBERS = ['integer', 'float', 'bool', 'char', 'enum', 'pointer'];

export class Tracer {
  exports!: HookedExports;
  count = 0;
  private readonly entries: Uint32Array;
  private readonly frames: Frame[] = [];
  private readonly snapshots: string[] = [];
  private readonly unsetReads: Trace['unsetReads'] = [];
  /** For each site, the last entry that passed it. Passing it twice is going round a loop. */
  private readonly passed: Uint32Array;
  private readonly memory: Memory;
  private isOpen = false;
  private isCut = false;
  private faultAt: number | undefined;

  constructor(
    private readonly outline: Outline,
    private readonly traceRequest: TraceRequest,
    private readonly shouldStop: () => boolean,
    /** Ends the program, once it has been traced far enough. */
    private readonly cut: () => void,
  ) {
    this.entries = new Uint32Array(traceRequest.limit);
    this.passed = new Uint32Array(outline.sites.length);
    const variables = () => [...this.frames.flatMap((frame) => this.objectsIn(frame)).reverse(), ...this.globals()];
    this.memory = new Memory(outline.types, () => this.exports.memory, variables);
  }

  /** The student's last line, or 0. */
  get line(): number {
    return (this.entries[this.count - 1] ?? 0) % DEPTH;
  }

  private get frame(): Frame {
    return this.frames[this.frames.length - 1] as Frame;
  }

  /** src/stepping/body.rs describes each hook's arguments. */
  readonly hooks = {
    enter: (index: number): void => {
      const of = this.outline.functions[index] as StudentFunction;
      this.close(of.name);
      this.frames.push({ of, line: of.line, scope: of.scope, locals: [], floor: this.floor() });
      this.open();
    },
    leave: (): void => {
      this.close();
      this.dropFrame();
      if (this.frames.length) this.open();
    },
    line: (index: number): void => {
      const [{ line, scope, isClosing }, frame] = [this.outline.sites[index] as Site, this.frame];
      if (isClosing || line !== frame.line || this.passed[index] === this.count) this.close();
      if (scope !== frame.scope) this.enterScope(scope);
      frame.line = line;
      if (!this.isOpen && !isClosing) this.open();
      this.passed[index] = this.count;
    },
    hold: (local: number, address: number): void => {
      const frame = this.frame;
      frame.locals[local] = address;
      if (local === frame.of.frame) this.forget(frame.of.scope);
      // An array such as `int a[n]` is made below the frame.
      else if (address > 0) this.memory.unset.fill(1, address, frame.floor);
      if (address > 0 && address < frame.floor) this.exports.floor.value = frame.floor = address;
    },
    read: (address: number, size: number, isCopy: number): void => {
      if (address < STACK_TOP && this.memory.unset[address]) this.readUnset(address, size, !!isCopy);
    },
    write: (address: number, size: number): void => {
      if (address >= STACK_TOP) return;
      if (size > 8) this.memory.unset.fill(0, address, address + size);
      else for (let i = 0; i < size; i++) this.memory.unset[address + i] = 0;
    },
    copy: (to: number, size: number, from: number): void => {
      if (to >= STACK_TOP || to < this.floor()) return;
      if (from >= STACK_TOP) this.hooks.write(to, size);
      else this.memory.unset.copyWithin(to, from, from + size);
    },
    destroy: (address: number): void => {
      const object = this.objectsIn(this.frame).find((candidate) => candidate.address === address);
      if (object) this.memory.unset.fill(1, address, address + this.memory.sizeOf(object));
    },
    caught: (index: number, address: number): void => {
      const of = this.outline.functions[index] as StudentFunction;
      const isCatcher = (frame: Frame) => frame.of === of && frame.locals[of.frame as number] === address;
      if (!isCatcher(this.frame)) this.close();
      while (this.frames.length > 1 && !isCatcher(this.frame)) this.dropFrame();
    },
    // The last line is closed before the globals are destroyed.
    exit: (): void => this.close(),
  };

  /** Returns the trace, however the run ended. */
  finish(): Omit<Trace, 'prints'> {
    this.close();
    const { snapshots, unsetReads, isCut, faultAt } = this;
    return {
      entries: this.entries.slice(this.traceRequest.watchFrom, this.count),
      snapshots,
      unsetReads,
      isCut,
      faultAt,
    };
  }

  onSurvivedFault(): void {
    this.faultAt ??= this.count - 1;
  }

  private dropFrame(): void {
    const { floor } = this.frames.pop() as Frame;
    this.memory.unset.fill(0, floor, this.floor());
    this.exports.floor.value = this.floor();
  }

  private floor(): number {
    return this.frames.length ? this.frame.floor : STACK_TOP;
  }

  private open(): void {
    this.isCut ||=
      this.count === this.entries.length || (this.count % ENTRIES_BETWEEN_CHECKS === 0 && this.shouldStop());
    if (this.isCut) this.cut();
    this.entries[this.count++] = Math.min(this.frames.length, DEEPEST) * DEPTH + this.frame.line;
    this.isOpen = true;
  }

  private close(calling?: string): void {
    if (this.isOpen && this.count > (this.traceRequest.watchFrom ?? Infinity)) {
      this.snapshots.push(JSON.stringify({ calls: this.calls(), ...(calling && { calling }) } satisfies Snapshot));
    }
    this.isOpen = false;
  }

  private scope(index: number): Scope {
    return this.outline.scopes[index] as Scope;
  }

  /** Each time that a block begins, its variables are new. A block's number is higher than those around it. */
  private enterScope(scope: number): void {
    for (let [from, to] = [this.frame.scope, scope]; from !== to; ) {
      if (to > from) this.forget(to);
      if (to > from) to = this.scope(to).parent ?? from;
      else from = this.scope(from).parent ?? to;
    }
    this.frame.scope = scope;
  }

  private forget(scope: number): void {
    const { of, locals } = this.frame;
    for (const variable of this.scope(scope).variables) {
      const { place } = variable;
      if (!place || place.local === undefined || place.local !== of.frame || place.offsets.length > 1) continue;
      const object = this.memory.object(variable, locals);
      this.memory.unset.fill(1, object.address, object.address + this.memory.sizeOf(object));
    }
  }

  /** Copying a struct that is half set is no mistake, and neither is reading its padding. */
  private readUnset(address: number, size: number, isCopy: boolean): void {
    const parts = this.memory.partsAt(address);
    const part = parts.at(-1);
    if (!part || !NUMBERS.includes(part.type.kind) || this.memory.sizeOf(part) !== size) return;
    if (isCopy && parts.length > 1) return;
    if (this.unsetReads.length < MOST_UNSET_READS) this.unsetReads.push([this.count - 1, part.name]);
    // From here on the student needs to see what the program took it to be.
    this.hooks.write(address, size);
  }

  private objects(variables: Variable[], locals: Locals): MemoryObject[] {
    return variables.map((variable) => this.memory.object(variable, locals));
  }

  private globals(): MemoryObject[] {
    return this.objects(this.outline.globals, []);
  }

  /** The outermost first. */
  private variablesIn({ scope, line }: Frame): Variable[] {
    const variables: Variable[] = [];
    for (let index: number | undefined = scope; index !== undefined; index = this.scope(index).parent) {
      variables.unshift(...this.scope(index).variables.filter((variable) => variable.line <= line));
    }
    return variables;
  }

  private objectsIn(frame: Frame): MemoryObject[] {
    return this.objects(this.variablesIn(frame), frame.locals);
  }

  private shown(variables: Variable[], locals: Locals): Call['variables'] {
    return variables.map((variable) => [
      variable.name,
      this.memory.valueOf(this.memory.object(variable, locals)),
      variable.line,
    ]);
  }

  private calls(): Call[] {
    const calls: Call[] = [];
    for (
      let depth = this.frames.length;
      depth > 0;
      depth = calls.length < SHOWN.calls - 1 || depth === 1 ? depth - 1 : 1
    ) {
      const frame = this.frames[depth - 1] as Frame;
      calls.push({
        name: frame.of.name,
        depth,
        line: frame.line,
        variables: this.shown(this.variablesIn(frame), frame.locals),
      });
    }
    return [...calls, { name: '', depth: 0, line: 0, variables: this.shown(this.outline.globals, []) }];
  }
}
