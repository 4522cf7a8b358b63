// What to try when Clang refuses a program that GCC may accept.
import { mendForClang } from '../../generated/lab/leitai.js';
import type { Unit } from './clang.ts';

const CLASH = /error: .*(ambiguous|different kind of symbol|conflicting types|cannot be overloaded|macro)/;
const CLASHING_NAME = /(?<=error: (reference to|call to|redefinition of|conflicting types for) ')\w+/g;
/** GCC only warns of this part of C++20. */
const AUTO_PARAMETER = /error: 'auto' not allowed in function prototype/;

/** The unit to compile next, after `toolOutput` has refused this one; or nothing, if the program is to blame. */
export function nextAttempt(unit: Unit, toolOutput: string): Unit | undefined {
  const text = mendForClang(unit.language, unit.text, toolOutput);
  if (text !== undefined) return { ...unit, text };
  if (AUTO_PARAMETER.test(toolOutput) && !unit.extraFlags.length) return { ...unit, extraFlags: ['-std=gnu++20'] };
  return withoutClashes(unit, toolOutput);
}

/**
 * For speed, every program gets every header, and libc++'s declare more than GCC's do. So a student's name that clashes
 * with one, such as `count` or `y1`, is renamed unless the program included them all.
 */
function withoutClashes(unit: Unit, toolOutput: string): Unit | undefined {
  const { hasEveryHeader, text, renamed } = unit;
  if (!hasEveryHeader || text.includes('stdc++.h') || !(renamed.length || CLASH.test(toolOutput))) return undefined;
  // One clash can hide another.
  const more = new Set(toolOutput.match(CLASHING_NAME)?.filter((name) => !renamed.includes(name)));
  return more.size ? { ...unit, renamed: [...renamed, ...more] } : { ...unit, hasEveryHeader: false, renamed: [] };
}
