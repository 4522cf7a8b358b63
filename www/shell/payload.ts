// The wasm and the catalogues, which the build packs together (vite.config.ts).
import { base64, wasmLength } from 'virtual:payload';
import { strToU8 } from 'fflate';
import { unlzma } from './lzma.ts';

const payload = unlzma(strToU8(atob(base64), true));

export const wasmBytes = payload.slice(0, wasmLength);
/** Fluent source, by language. */
export const catalogues: Record<string, string> = JSON.parse(new TextDecoder().decode(payload.subarray(wasmLength)));
