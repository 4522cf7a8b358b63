// What one run may take.

const MIB = 1 << 20;

export const MEMORY_BYTES = 256 * MIB;
export const STACK_BYTES = 64 * MIB;
export const OUTPUT_BYTES = MIB;
/** What making a file counts for, so that a flood of empty ones ends too. */
export const ENTRY_BYTES = 1024;
export const RUN_MS = 2000;
/** A browser runs a program several times slower than a judge does, which tells only on a large input. */
export const MS_PER_INPUT_BYTE = { compiled: 1000 / MIB, python: 5000 / MIB };
/** A traced run is cut off at either of these limits. */
export const TRACE_LINES = 1_200_000;
export const TRACE_MS = 3000;
/** Templates and `constexpr` can keep a compiler busy for ever. */
export const BUILD_MS = 60_000;
