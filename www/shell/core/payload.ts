// The wasm and the catalogues, which the build compresses together (scripts/payload.ts).
import { XzReadableStream } from 'xz-decompress';
import type { PackedCatalogues } from '../i18n/packed.ts';

export interface Payload {
  wasm: Uint8Array<ArrayBuffer>;
  catalogues: PackedCatalogues;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Newer browsers do it themselves, several times faster.
  const native = (Uint8Array as { fromBase64?: typeof fromBase64 }).fromBase64;
  if (native) return native(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

async function unpack(): Promise<Payload> {
  const element = document.getElementById('payload') as HTMLScriptElement;
  const wasmLength = Number(element.dataset.wasmLength);
  const stream = new XzReadableStream(new Response(fromBase64(element.text)).body as ReadableStream);
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return {
    wasm: bytes.slice(0, wasmLength),
    catalogues: JSON.parse(new TextDecoder().decode(bytes.subarray(wasmLength))),
  };
}

/** The sentences for a browser that cannot unpack the others. */
export function apologyCatalogues(): PackedCatalogues {
  return JSON.parse((document.getElementById('apology') as HTMLScriptElement).text);
}

let unpacked: Promise<Payload> | undefined;

export function payload(): Promise<Payload> {
  unpacked ??= unpack();
  return unpacked;
}
