export type Bytes = Uint8Array<ArrayBuffer>;

function fromBase64(base64: string): Bytes {
  // Newer browsers do it themselves, several times faster.
  const native = (Uint8Array as { fromBase64?: typeof fromBase64 }).fromBase64;
  if (native) return native(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** A page on file:// can load only scripts, so its binary files come as gzipped base64. */
export async function gunzip(base64: string): Promise<Bytes> {
  const unpacking = new DecompressionStream('gzip');
  const [unpacked, writer] = [new Response(unpacking.readable).arrayBuffer(), unpacking.writable.getWriter()];
  const [buffer] = await Promise.all([unpacked, writer.write(fromBase64(base64)), writer.close()]);
  return new Uint8Array(buffer);
}
