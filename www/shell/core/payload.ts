// The wasm and the catalogues, which the build compresses together (vite.config.ts).
import { base64, wasmLength } from 'virtual:payload';

export interface Payload {
  wasm: Uint8Array<ArrayBuffer>;
  /** Fluent source, by language. */
  catalogues: Record<string, string>;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

async function unpack(): Promise<Payload> {
  const stream = new Response(fromBase64(base64)).body?.pipeThrough(new DecompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return {
    wasm: bytes.slice(0, wasmLength),
    catalogues: JSON.parse(new TextDecoder().decode(bytes.subarray(wasmLength))),
  };
}

let unpacked: Promise<Payload> | undefined;

export function payload(): Promise<Payload> {
  unpacked ??= unpack();
  return unpacked;
}
