/**
 * For programs and their libraries alike. wasm64 has the sizes of 64-bit Linux; src/runtime/narrow.rs then makes it
 * a wasm that older browsers run. They have only the first form of wasm's exceptions, which is Clang's default.
 */
export const TARGET_FLAGS = [
  '--target=wasm64',
  '-nostdinc',
  '-fwasm-exceptions',
  ...['-mbulk-memory', '-mnontrapping-fptoint'],
];
