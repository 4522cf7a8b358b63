// These calls need `startWasm('intake')` first.
export { type Decoded, decode, encode, gradebookWorkbook, unpack, wantsBytes } from '../generated/intake/leitai.js';
