// Starts CPython: at build time, to make a snapshot of it ready to go, and from that snapshot in each worker.
import type { PyodideConfig } from 'pyodide';

export const PYTHON_WASM = 'pyodide.asm.wasm';
export const PYTHON_LIBRARY = 'python_stdlib.zip';
export const PYTHON_FILES = [PYTHON_WASM, PYTHON_LIBRARY];
export const PYTHON_SNAPSHOT = 'python.snapshot';

/** `import js` finds nothing, and there are no packages to fetch. */
export function settings(): PyodideConfig {
  return {
    jsglobals: Object.create(null),
    env: { PYTHONINSPECT: '', PYTHONDONTWRITEBYTECODE: '1', PYTHONHASHSEED: '0' },
  };
}

export function allowAnyWork(workLeft: WebAssembly.Global): void {
  workLeft.value = 2n ** 62n;
}

/**
 * Our copy of CPython's wasm counts its work, and can do none until it is allowed some. Pyodide does not hand over its
 * instance, so this takes the counter from the next one that is made.
 */
export function workCounter(): Promise<WebAssembly.Global> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = async (...request) => {
      const made = await instantiateStreaming(...request);
      const workLeft = made.instance.exports.work_left as WebAssembly.Global;
      allowAnyWork(workLeft);
      resolve(workLeft);
      return made;
    };
  });
}
