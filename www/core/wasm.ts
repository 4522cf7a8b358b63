// The wasm modules in index.html. `core` starts with the page, and `intake` when it is first given a file.
import core from '../generated/core/leitai.js';
import intake from '../generated/intake/leitai.js';
import { embeddedText } from './embedded.ts';
import { type Bytes, gunzip } from './gunzip.ts';

const STARTERS = { core, intake };

export type WasmName = keyof typeof STARTERS;

const unpacked: Partial<Record<WasmName, Promise<Bytes>>> = {};

export function wasmBytes(name: WasmName): Promise<Bytes> {
  unpacked[name] ??= gunzip(embeddedText(`${name}.wasm`));
  return unpacked[name];
}

/** A module that has started is left as it is. A worker has no index.html, and so is given the bytes. */
export async function startWasm(name: WasmName, bytes?: Bytes): Promise<void> {
  await STARTERS[name]({ module_or_path: bytes ?? wasmBytes(name) });
}
