// The wasm modules in index.html. `core` starts with the page, and `intake` when it is first given a file.
import core from '../generated/core/leitai.js';
import intake from '../generated/intake/leitai.js';
import { embeddedBytes } from './embedded.ts';

const STARTERS = { core, intake };

export type WasmName = keyof typeof STARTERS;

export const wasmBytes = (name: WasmName): Uint8Array => embeddedBytes(`${name}.wasm`);

/** A module that has started is left as it is. A worker has no index.html, and so is given the bytes. */
export async function startWasm(name: WasmName, bytes = wasmBytes(name)): Promise<void> {
  await STARTERS[name]({ module_or_path: bytes });
}
