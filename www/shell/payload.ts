// The wasm and the catalogues, which the build packs together (vite.config.ts).
import { base64, wasmLength } from 'virtual:payload';
import { unlzma } from './lzma.ts';

const text = atob(base64);
const packed = new Uint8Array(text.length);
for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
const payload = unlzma(packed);

export const wasmBytes = payload.slice(0, wasmLength);
/** Fluent source, by language. */
export const catalogues: Record<string, string> = JSON.parse(new TextDecoder().decode(payload.subarray(wasmLength)));
