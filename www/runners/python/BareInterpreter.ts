// CPython without Pyodide's JavaScript. All its state is in its memory, so putting the snapshot back makes it new, and
// it can call nothing outside but a `BotSystem`. It is then as contained as a compiled program.
import { MIB } from '../base/limits.ts';
import type { Bytes, Files } from '../base/packFiles.ts';
import { BotSystem, type Host } from './BotSystem.ts';
import { allowAnyWork, PYTHON_LIBRARY, PYTHON_SNAPSHOT, PYTHON_WASM } from './interpreter.ts';

/** What any number of interpreters can share. */
export interface PythonParts {
  module: WebAssembly.Module;
  /** The memory of a started interpreter. */
  image: Bytes;
  library: Bytes;
}

type Address = number;
type NativeFunction = (...values: unknown[]) => unknown;

interface Exports {
  memory: WebAssembly.Memory;
  work_left: WebAssembly.Global;
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global;
  __stack_low: WebAssembly.Global;
  __stack_high: WebAssembly.Global;
  _PyRuntime: WebAssembly.Global;
  _PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: WebAssembly.Global;
  Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  emscripten_stack_init(): void;
  sbrk(more: number): Address;
  PyGILState_Ensure(): void;
  PyGC_Disable(): void;
  PyErr_Clear(): void;
  PyImport_AddModule(name: Address): Address;
  PyObject_GetAttrString(object: Address, name: Address): Address;
  PyObject_CallNoArgs(callable: Address): Address;
  PyObject_CallOneArg(callable: Address, argument: Address): Address;
  PyBytes_FromStringAndSize(bytes: Address, length: number): Address;
  PyBytes_AsString(bytes: Address): Address;
  PyBytes_Size(bytes: Address): number;
  PyUnicode_AsEncodedString(text: Address, encoding: Address, errors: Address): Address;
}

/** A function of one of our modules, such as `seat.call`. */
export type FunctionName = `${string}.${string}`;

/** Stretches of memory, each with its address. */
export type SavedMemory = [Address, Bytes][];

/** The bot has asked for something that a `BotSystem` does not have. */
export class Refused extends Error {}

const WASM_PAGE_BYTES = 1 << 16;
const NO_SUCH_CALL = 52;

export async function pythonParts(files: Files): Promise<PythonParts> {
  const snapshot = files[PYTHON_SNAPSHOT] as Bytes;
  // The second word of Pyodide's header says where the memory begins.
  const image = snapshot.subarray(new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(4, true));
  const module = await WebAssembly.compile(files[PYTHON_WASM] as Bytes);
  return { module, image, library: files[PYTHON_LIBRARY] as Bytes };
}

export class BareInterpreter {
  /** Whether the browser refused memory that the bot was allowed. */
  isShortOfMemory = false;
  private exports: Exports;
  private host: Host | undefined;
  private system: Record<string, ((...values: never[]) => unknown) | undefined> = {};
  private readonly functions = new Map<FunctionName, Address>();
  private view = new Int32Array();

  constructor(private readonly parts: PythonParts) {
    this.exports = this.instantiate();
  }

  get workLeft(): WebAssembly.Global {
    return this.exports.work_left;
  }

  /** The memory, until it next grows. */
  get words(): Int32Array {
    if (!this.view.length) this.view = new Int32Array(this.exports.memory.buffer);
    return this.view;
  }

  /** Memory cannot shrink, and its size shows in the work that is counted, so one that has grown is given up. */
  renew(): void {
    if (this.exports.memory.buffer.byteLength > this.parts.image.length) this.exports = this.instantiate();
  }

  /** Goes back to the snapshot, or to what `save` gave, whatever has happened since. */
  restore(host: Host, seed: number, saved: SavedMemory = [[0, this.parts.image]]): void {
    const { exports, words } = this;
    for (const [address, bytes] of saved) new Uint8Array(words.buffer).set(bytes, address);
    exports.__stack_pointer.value = exports.__stack_high.value;
    words[exports.Py_EMSCRIPTEN_SIGNAL_HANDLING.value >>> 2] = 1;
    // Some versions of Node.js leave in the snapshot the address of a function that only Pyodide adds.
    const trampoline = words[exports._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value >>> 2] as number;
    words[(exports._PyRuntime.value + trampoline) >>> 2] = 0;
    this.host = host;
    this.system = new BotSystem(exports.memory, this.parts.library, host, seed).calls;
    this.functions.clear();
    this.isShortOfMemory = false;
  }

  /** Only the half that is in use, since it is put back within the same match, which has nothing to hide from itself. */
  save(): SavedMemory {
    const { __stack_low: low, __stack_high: high, sbrk } = this.exports;
    const part = (start: Address, end: Address): SavedMemory[0] => [
      start,
      new Uint8Array(this.words.buffer).slice(start, end),
    ];
    return [part(0, low.value), part(high.value, sbrk(0))];
  }

  /** After a trap, makes it fit for a last look at the calls that were under way. */
  steady(): void {
    this.exports.PyGILState_Ensure();
    this.exports.PyGC_Disable();
    this.exports.PyErr_Clear();
  }

  run(name: FunctionName): void {
    this.checked(this.exports.PyObject_CallNoArgs(this.functionNamed(name)));
  }

  /** Calls a function that takes bytes and returns a string. Neither is freed, since the next match starts afresh. */
  ask(name: FunctionName, argument = ''): string {
    const { exports } = this;
    const bytes = new TextEncoder().encode(argument);
    const given = this.checked(exports.PyBytes_FromStringAndSize(0, bytes.length));
    new Uint8Array(this.words.buffer).set(bytes, exports.PyBytes_AsString(given));
    const text = this.checked(exports.PyObject_CallOneArg(this.functionNamed(name), given));
    const result = this.checked(exports.PyUnicode_AsEncodedString(text, 0, this.cString('replace')));
    const [start, length] = [exports.PyBytes_AsString(result), exports.PyBytes_Size(result)];
    return new TextDecoder().decode(new Uint8Array(this.words.buffer, start, length));
  }

  private checked(object: Address): Address {
    if (!object) throw new Error('Python raised an exception.');
    return object;
  }

  /** It lies at the far end of the stack, until the next one does. */
  private cString(text: string): Address {
    const address = this.exports.__stack_low.value;
    new Uint8Array(this.words.buffer).set(new TextEncoder().encode(`${text}\0`), address);
    return address;
  }

  private functionNamed(name: FunctionName): Address {
    let found = this.functions.get(name);
    if (!found) {
      const [moduleName = '', attribute = ''] = name.split('.');
      const module = this.checked(this.exports.PyImport_AddModule(this.cString(moduleName)));
      found = this.checked(this.exports.PyObject_GetAttrString(module, this.cString(attribute)));
      this.functions.set(name, found);
    }
    return found;
  }

  private grow(bytes: number): boolean {
    const { memory } = this.exports;
    const size = Math.ceil(bytes / MIB) * MIB;
    if (!this.host?.mayGrowBy((size - this.parts.image.length) / MIB)) return false;
    try {
      memory.grow((size - memory.buffer.byteLength) / WASM_PAGE_BYTES);
      return true;
    } catch {
      this.isShortOfMemory = true;
      return false;
    }
  }

  private systemCall(module: string, name: string): NativeFunction {
    const failure = name.startsWith('__syscall_') ? -NO_SUCH_CALL : module === 'env' ? undefined : NO_SUCH_CALL;
    return (...values) => {
      const call = this.system[name] as NativeFunction | undefined;
      if (!call && !failure) throw new Refused(name);
      return call ? call(...values) : failure;
    };
  }

  private instantiate(): Exports {
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module, name, kind } of WebAssembly.Module.imports(this.parts.module)) {
      const unused = kind === 'global' && new WebAssembly.Global({ value: 'i32', mutable: true });
      imports[module] ??= {};
      imports[module][name] = unused || this.systemCall(module, name);
    }
    const table: NativeFunction[] = [];
    Object.assign(imports.env as object, {
      emscripten_resize_heap: (bytes: number) => this.grow(bytes >>> 0),
      // CPython calls some functions with more arguments than they take, which only JavaScript allows.
      _PyEM_TrampolineCall_JS: (index: number, a: number, b: number, c: number) => {
        table[index] ??= exports.__indirect_function_table.get(index) as NativeFunction;
        return table[index](a, b, c);
      },
    });
    const exports = new WebAssembly.Instance(this.parts.module, imports).exports as unknown as Exports;
    allowAnyWork(exports.work_left);
    exports.emscripten_stack_init();
    exports.memory.grow((this.parts.image.length - exports.memory.buffer.byteLength) / WASM_PAGE_BYTES);
    this.view = new Int32Array();
    return exports;
  }
}
