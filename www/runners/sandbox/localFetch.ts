// Clang and Python each fetch their own parts, and the sandbox has no network.
import type { Files } from '../base/packFiles.ts';

let offered: Files = {};

/** Each file can be fetched once, by the last segment of its address. */
export function offerFiles(files: Files): void {
  offered = { ...files };
}

globalThis.fetch = async (address) => {
  const name = String(address).split('/').pop() ?? '';
  const bytes = offered[name];
  if (!bytes) throw new TypeError('There is no network here.');
  delete offered[name];
  return new Response(bytes, { headers: { 'content-type': 'application/wasm' } });
};
