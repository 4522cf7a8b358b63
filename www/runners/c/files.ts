/** The parts that Clang fetches, from its package's gen/. */
export const CLANG_FILES = [
  'llvm.core.wasm',
  'llvm.core2.wasm',
  'llvm.core3.wasm',
  'llvm.core4.wasm',
  'llvm-resources.tar',
];
