// Runs one compiled program, from a new memory each time. It can call only what it is handed here.
import { WASI } from '@bjorn3/browser_wasi_shim';
import { initSync, type Request } from '../../generated/lab/leitai.js';
import { MS_PER_INPUT_BYTE } from '../limits.ts';
import type { Bytes } from '../packFiles.ts';
import type { Ending } from '../program.ts';
import { serve } from '../sandbox/serve.ts';
import { Stopped, Terminal } from '../sandbox/Terminal.ts';
import { type Exports, Faults } from './faults.ts';
import { Folder } from './folder.ts';

let program: { game: string; module: WebAssembly.Module; warnings: string };

function runToEnd(terminal: Terminal, folder: Folder): Omit<Ending, 'files'> {
  const [system, faults] = [
    new WASI(['main'], [], folder.descriptors(), { debug: false }),
    new Faults(program.warnings),
  ];
  const imports = { wasi_snapshot_preview1: system.wasiImport, env: faults.imports };
  const exports = new WebAssembly.Instance(program.module, imports).exports as unknown as Exports;
  faults.exports = exports;
  try {
    faults.checkMemory();
    return faults.afterExit(system.start({ exports }));
  } catch (thrown) {
    if (thrown instanceof Stopped) return { end: 'output-limit', isSpent: true };
    return faults.afterThrow(thrown, terminal.lastWords);
  }
}

const calls = {
  async load({
    labWasm,
    wasm,
    ...rest
  }: {
    game: string;
    labWasm: Bytes;
    wasm: Bytes;
    warnings: string;
  }): Promise<void> {
    initSync({ module: labWasm });
    program = { ...rest, module: await WebAssembly.compile(wasm) };
  },

  run(request: Request): Ending {
    const terminal = new Terminal(program.game, request, MS_PER_INPUT_BYTE.compiled);
    const folder = new Folder(terminal);
    const ending = runToEnd(terminal, folder);
    terminal.close();
    return { ...ending, files: terminal.written(folder.files()) };
  },
};

export type ProgramCalls = typeof calls;
serve(calls);
