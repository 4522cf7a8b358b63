// What a run may take, beyond the limits that the judge gives it.

export const MIB = 1 << 20;

export const STACK_BYTES = 64 * MIB;
/** What making a file counts for, so that a flood of empty ones ends too. */
export const ENTRY_BYTES = 1024;
/** So much is kept of the start of standard error, and of its end. */
export const STDERR_BYTES = 1 << 16;
/**
 * The work that a judge's processor does in a millisecond, in the units of src/runtime/work.rs. docs/figures.md has
 * how each was found. A build with checks gets less, since it is run again with optimisation if that is too little.
 */
export const WORK_PER_MS = { checked: 600_000, optimised: 12_000_000, python: 10_000_000 };
/** A hurried run, as `Request` has it, is on a processor that is so many times slower. */
export const HURRY = 20;
/** A program is hurried only if each of its runs that ended took less than this. */
export const BRISK_MS = 10;
/** What a system call costs on a judge, in milliseconds. */
export const SYSTEM_CALL_MS = 0.0003;
/** A run that has not ended after this many times its limit, or a second if that is more, is given up as not judged. */
export const PATIENCE = 150;
/** A traced run is cut off at either of these limits. */
export const TRACE_LINES = 1_200_000;
export const TRACE_MS = 3000;
/** Templates and `constexpr` can keep a compiler busy for ever. */
export const BUILD_MS = 300_000;
