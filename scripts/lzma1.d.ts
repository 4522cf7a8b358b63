// The package gives its sources as its types, and they do not pass our stricter checks.
export function compress(data: Uint8Array, level: number): Uint8Array;
