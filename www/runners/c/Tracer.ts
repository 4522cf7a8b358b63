// Traces one run of a compiled program, through the hooks that src/stepping/ has put in it.
import type { Site, StudentFunction } from '../../generated/lab/leitai.js';
import type { Call, Snapshot } from '../base/snapshot.ts';
import { DEEPEST, DEPTH, SHOWN, type Trace, type TraceRequest } from '../base/trace.ts';
import { STACK_TOP } from './addresses.ts';
import { CallStack, type Frame } from './CallStack.ts';
import { Memory } from './Memory.ts';
import type { DeclaredVariable, FullOutline } from './outline.ts';
import { Pointers } from './Pointers.ts';
import { type SetBuffer, Streams } from './Streams.ts';
import { Values } from './Values.ts';

export interface HookedExports {
  memory: WebAssembly.Memory;
  floor: WebAssembly.Global;
  /** The address of the pointer. */
  stdout: WebAssembly.Global;
  setvbuf: SetBuffer;
}

/** What follows a run more closely than by its lines. A run that is only stepped has none. */
export interface Listener {
  onEnter(frame: Frame, index: number): void;
  /** `bits` are what the function returns. One that an exception ends has none. */
  onLeave(bits?: [number, number]): void;
  /** The frame is still at its last site. */
  beforeSite(index: number): void;
  afterSite(index: number): void;
  /** The last entry is over, and memory is as its snapshot shows it. */
  onClose(): void;
  onWrite(address: number, size: number): void;
  onCopy(to: number, size: number, from: number): void;
  /** The memory now belongs to something that has not been set. */
  onForget(address: number, size: number): void;
  onFree(address: number): void;
}

const ENTRIES_BETWEEN_CHECKS = 256;
const MOST_UNSET_READS = 100;
const NUMBERS = ['integer', 'float', 'bool', 'char', 'enum', 'pointer'];

/** Whether a variable starts its life in a call: in its frame, or in the room that the caller has left for its result. */
function isMadeIn({ frame, returnsInMemory }: StudentFunction, { place, line }: DeclaredVariable): boolean {
  if (place?.local === undefined || place.offsets.length > 1) return false;
  return place.local === frame || (place.local === 0 && returnsInMemory && line > 0);
}

export class Tracer {
  count = 0;
  listener: Listener | undefined;
  readonly memory: Memory;
  readonly stack: CallStack;
  readonly pointers: Pointers;
  readonly values: Values;
  readonly streams: Streams;
  private exports!: HookedExports;
  private heapStart = 0;
  private readonly entries: Uint32Array;
  private readonly frames: Frame[];
  private readonly snapshots: string[] = [];
  private readonly unsetReads: Trace['unsetReads'] = [];
  /** For each site, the last entry that passed it. Passing it twice is going round a loop. */
  private readonly passed: Uint32Array;
  /** Whether any memory of the student's own asking is being kept track of. */
  private hasBlocks = false;
  private isOpen = false;
  private isCut = false;
  private isSkipping = false;
  private faultAt: number | undefined;

  constructor(
    readonly outline: FullOutline,
    private readonly traceRequest: TraceRequest,
    private readonly shouldStop: () => boolean,
    /** Ends the program, once it has been traced far enough. */
    private readonly cut: () => void,
  ) {
    this.entries = new Uint32Array(traceRequest.limit);
    this.passed = new Uint32Array(outline.sites.length);
    this.memory = new Memory(outline.types, () => this.exports.memory);
    this.stack = new CallStack(outline, this.memory);
    this.frames = this.stack.frames;
    this.pointers = new Pointers(this.memory, this.stack, outline.addressUses, () => this.heapStart);
    this.values = new Values(this.memory, this.pointers);
    this.streams = new Streams(this.memory, (...operands) => this.exports.setvbuf(...operands));
  }

  /** Must be called before the program starts. */
  attach(exports: HookedExports): void {
    this.exports = exports;
    this.heapStart = exports.memory.buffer.byteLength;
    this.streams.open(this.memory.word(Number(exports.stdout.value)));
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
      this.frames.push({ of, line: of.line, scope: of.scope, locals: [], floor: this.stack.floor });
      this.open();
      this.listener?.onEnter(this.frame, index);
    },
    leave: (low: number, high: number): void => {
      this.listener?.onLeave([low, high]);
      this.close();
      this.dropFrame();
      if (this.frames.length) this.open();
    },
    line: (index: number): void => {
      const [{ line, scope, isClosing }, frame] = [this.outline.sites[index] as Site, this.frame];
      this.listener?.beforeSite(index);
      if (isClosing || line !== frame.line || this.passed[index] === this.count) this.close();
      if (scope !== frame.scope) this.enterScope(scope);
      frame.line = line;
      if (!this.isOpen && !isClosing) this.open();
      this.passed[index] = this.count;
      this.listener?.afterSite(index);
    },
    hold: (local: number, address: number, isParameter: number): void => {
      const frame = this.frame;
      frame.locals[local] = address;
      if (isParameter) return;
      if (local === frame.of.frame) this.forget(frame.of.scope);
      // An array such as `int a[n]` is made below the frame.
      else if (address > 0) this.unset(address, frame.floor - address);
      if (address > 0 && address < frame.floor) this.exports.floor.value = frame.floor = address;
    },
    read: (address: number, size: number, isCopy: number): void => {
      if (address < STACK_TOP && this.memory.unset[address]) this.readUnset(address, size, !!isCopy);
    },
    write: (address: number, size: number): void => {
      this.listener?.onWrite(address, size);
      this.set(address, size);
    },
    copy: (to: number, size: number, from: number): void => {
      if (to < this.stack.floor) return;
      this.listener?.onCopy(to, size, from);
      if (to >= STACK_TOP || from >= STACK_TOP) this.set(to, size);
      else this.memory.unset.copyWithin(to, from, from + size);
    },
    destroy: (address: number): void => {
      const object = this.stack.objectsIn(this.frame).find((candidate) => candidate.address === address);
      if (object) this.unset(address, this.memory.sizeOf(object));
    },
    caught: (index: number, address: number): void => {
      const of = this.outline.functions[index] as StudentFunction;
      const isCatcher = (frame: Frame) => frame.of === of && frame.locals[of.frame as number] === address;
      if (!isCatcher(this.frame)) this.close();
      while (this.frames.length > 1 && !isCatcher(this.frame)) {
        this.listener?.onLeave();
        this.dropFrame();
      }
    },
    // The last line is closed before the globals are destroyed.
    exit: (): void => this.close(),
    // Only a run whose values are looked at pays for keeping its blocks.
    allocate: (address: number, size: number, old: number): void => {
      if (address <= 0 || (this.traceRequest.watchFrom === undefined && !this.listener)) return;
      const kept = old ? (this.memory.blocks.at(old)?.size ?? size) : 0;
      if (old && old !== address) this.hooks.free(old);
      this.memory.blocks.add(address, size);
      this.hasBlocks = true;
      if (size > kept) this.unset(address + kept, size - kept);
    },
    free: (address: number): void => {
      if (this.hasBlocks) this.memory.blocks.free(address);
      this.streams.close(address);
      this.listener?.onFree(address);
    },
    open: (file: number): void => this.streams.open(file),
  };

  /** Keeps track of memory during `call`, but of none of its lines. It may end in a crash. */
  skip<Result>(call: () => Result): Result {
    const { listener } = this;
    [this.listener, this.isSkipping] = [undefined, true];
    const result = call();
    while (this.frames.length) this.dropFrame();
    [this.listener, this.isSkipping, this.faultAt, this.unsetReads.length] = [listener, false, undefined, 0];
    return result;
  }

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
    this.memory.unset.fill(0, floor, this.stack.floor);
    this.listener?.onForget(floor, this.stack.floor - floor);
    this.exports.floor.value = this.stack.floor;
  }

  private set(address: number, size: number): void {
    if (address >= STACK_TOP) {
      if (this.hasBlocks) this.memory.unsetInBlocks.fill(address, size, 0);
    } else if (size > 8) this.memory.unset.fill(0, address, address + size);
    else for (let i = 0; i < size; i++) this.memory.unset[address + i] = 0;
  }

  private unset(address: number, size: number): void {
    if (address >= STACK_TOP) this.memory.unsetInBlocks.fill(address, size, 1);
    else this.memory.unset.fill(1, address, address + size);
    this.listener?.onForget(address, size);
  }

  private open(): void {
    if (this.isSkipping) return;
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
    if (this.isOpen) this.listener?.onClose();
    this.isOpen = false;
  }

  /** Each time that a block begins, its variables are new. A block's number is higher than those around it. */
  private enterScope(scope: number): void {
    for (let [from, to] = [this.frame.scope, scope]; from !== to; ) {
      if (to > from) this.forget(to);
      if (to > from) to = this.stack.scope(to).parent ?? from;
      else from = this.stack.scope(from).parent ?? to;
    }
    this.frame.scope = scope;
  }

  private forget(scope: number): void {
    const { of, locals } = this.frame;
    for (const variable of this.stack.scope(scope).variables) {
      if (!isMadeIn(of, variable)) continue;
      const object = this.memory.object(variable, locals);
      if (object.address < STACK_TOP) this.unset(object.address, this.memory.sizeOf(object));
    }
  }

  /** Copying a struct that is half set is no mistake, and neither is reading its padding. */
  private readUnset(address: number, size: number, isCopy: boolean): void {
    const parts = this.memory.partsAt(address, this.stack.objects());
    const part = parts.at(-1);
    if (!part || !NUMBERS.includes(part.type.kind) || this.memory.sizeOf(part) !== size) return;
    if (isCopy && parts.length > 1) return;
    if (this.unsetReads.length < MOST_UNSET_READS) this.unsetReads.push([this.count - 1, part.name]);
    // From here on the student needs to see what the program took it to be.
    this.set(address, size);
  }

  private shown(frame: Frame | undefined): Call['variables'] {
    return this.stack
      .variablesIn(frame)
      .map((variable) => [
        variable.name,
        this.values.of(this.memory.object(variable, frame?.locals ?? [])),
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
        variables: this.shown(frame),
      });
    }
    return [...calls, { name: '', depth: 0, line: 0, variables: this.shown(undefined) }];
  }
}
