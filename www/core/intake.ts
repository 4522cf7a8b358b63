// These calls need `startWasm('intake')` first.
export { type Decoded, decode, encode, unpack, wantsBytes } from '../generated/intake/leitai.js';
