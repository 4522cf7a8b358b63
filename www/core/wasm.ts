// The wasm modules in index.html. `core` starts with the page or just after its first frame,
// and `intake` when it is first given a file.
import core from '../generated/core/leitai.js';
import intake from '../generated/intake/leitai.js';
import { embeddedText } from './embedded.ts';
import { type Bytes, gunzip } from './gunzip.ts';

const STARTERS = { core, intake };

export type WasmName = keyof typeof STARTERS;

const unpacked: Partial<Record<WasmName, Promise<Bytes>>> = {};

let announceCore: () => void;
/** Whatever needs the core waits for this if it can be reached from the home page. */
export const coreStarted = new Promise<void>((resolve) => (announceCore = resolve));

export function wasmBytes(name: WasmName): Promise<Bytes> {
  unpacked[name] ??= gunzip(embeddedText(`${name}.wasm`));
  return unpacked[name];
}

/** A module that has started is left as it is. A worker has no index.html, and so is given the bytes. */
export async function startWasm(name: WasmName, bytes?: Bytes): Promise<void> {
  await STARTERS[name]({ module_or_path: bytes ?? wasmBytes(name) });
  if (name === 'core') announceCore();
}
