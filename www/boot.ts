// The only script that the page holds as it is. It unpacks the rest (scripts/payload.ts), and runs it.
import { XzReadableStream } from 'xz-decompress';
import { apologise } from './app/frame/apology.ts';

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Newer browsers do it themselves, several times faster.
  const native = (Uint8Array as { fromBase64?: typeof fromBase64 }).fromBase64;
  if (native) return native(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

async function boot(): Promise<void> {
  const element = document.getElementById('payload') as HTMLScriptElement;
  const stream = new XzReadableStream(new Response(fromBase64(element.text)).body as ReadableStream);
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const wasmLength = Number(element.dataset.wasmLength);
  const [catalogues = '', script] = new TextDecoder().decode(bytes.subarray(wasmLength)).split(/\n(.*)/s);
  globalThis.leitaiPayload = { wasm: bytes.slice(0, wasmLength), catalogues: JSON.parse(catalogues) };
  // While developing, the sources are served one by one.
  if (import.meta.env.DEV) await import('./main.tsx');
  else document.head.append(Object.assign(document.createElement('script'), { text: script }));
}

boot().catch(apologise);
