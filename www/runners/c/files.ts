/** What Clang finds under /usr. scripts/packs/sysroot.ts makes ours. */
export const CLANG_LIBRARIES = 'llvm-resources.tar';

/** The parts that Clang fetches, from its package's gen/. */
export const CLANG_FILES = ['llvm.core.wasm', 'llvm.core2.wasm', 'llvm.core3.wasm', 'llvm.core4.wasm', CLANG_LIBRARIES];
