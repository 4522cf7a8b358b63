// How a compiled program's memory is laid out. After the stack come its globals, and then its heap.
import { MIB, STACK_BYTES } from '../base/limits.ts';

/** The program may not touch this much, as src/runtime/narrow.rs sees to. */
export const RESERVED_BYTES = 2 * MIB;
/** From address 0 there is a byte for each page of this size, which is 1 once that has been written to. */
export const PAGE_BYTES = 4096;
/** Where src/runtime/deep/ saves calls. */
export const SAVED_CALLS = MIB;
/** The stack grows down from here. */
export const STACK_TOP = RESERVED_BYTES + STACK_BYTES;
