// The wasm and the catalogues, as www/boot.ts unpacked them.
import type { PackedCatalogues } from './packed.ts';

export interface Payload {
  wasm: Uint8Array<ArrayBuffer>;
  catalogues: PackedCatalogues;
}

declare global {
  var leitaiPayload: Payload;
}

export const payload = (): Payload => globalThis.leitaiPayload;
