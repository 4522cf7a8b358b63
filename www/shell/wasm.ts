import init from '../generated/core/leitai.js';
import packed from '../generated/core/leitai_bg.wasm?gzip';

/** Kept for the workers, which would otherwise need a second copy in the page. */
export let wasmBytes = new ArrayBuffer(0);

export async function startCore(): Promise<void> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  wasmBytes = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  await init({ module_or_path: wasmBytes });
}
