// Starts CPython: at build time, to make a snapshot of it ready to go, and from that snapshot in each worker.
import type { PyodideConfig } from 'pyodide';

export const PYTHON_FILES = ['pyodide.asm.wasm', 'python_stdlib.zip'];

/** `import js` finds nothing, and there are no packages to fetch. */
export function settings(): PyodideConfig {
  return { jsglobals: Object.create(null), env: { PYTHONINSPECT: '', PYTHONDONTWRITEBYTECODE: '1' } };
}
