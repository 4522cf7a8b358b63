// The calls that are under way in a traced run, and the variables that each can see.
import type { Outline, Scope, StudentFunction } from '../../generated/lab/leitai.js';
import { STACK_TOP } from './addresses.ts';
import type { Locals, Memory, MemoryObject } from './Memory.ts';
import type { DeclaredVariable } from './outline.ts';

export interface Frame {
  of: StudentFunction;
  line: number;
  scope: number;
  locals: Locals;
  /** The frame's variables lie from here up to its caller's floor. */
  floor: number;
}

export class CallStack {
  readonly frames: Frame[] = [];

  constructor(
    private readonly outline: Outline,
    private readonly memory: Memory,
  ) {}

  get floor(): number {
    return this.frames.length ? (this.frames[this.frames.length - 1] as Frame).floor : STACK_TOP;
  }

  scope(index: number): Scope {
    return this.outline.scopes[index] as Scope;
  }

  /** The outermost first. Without a frame, they are the globals. */
  variablesIn(frame: Frame | undefined): DeclaredVariable[] {
    if (!frame) return this.outline.globals;
    const isInScope = ({ line, lastLine = Infinity }: DeclaredVariable) => line <= frame.line && frame.line <= lastLine;
    const variables: DeclaredVariable[] = [];
    for (let index: number | undefined = frame.scope; index !== undefined; index = this.scope(index).parent)
      variables.unshift(...this.scope(index).variables.filter(isInScope));
    return variables.sort((a, b) => a.line - b.line);
  }

  objectsIn(frame: Frame | undefined): MemoryObject[] {
    return this.variablesIn(frame).map((variable) => this.memory.object(variable, frame?.locals ?? []));
  }

  /** The variables of every call, and the globals. */
  *objects(first: 'innermost' | 'outermost' = 'innermost'): Iterable<MemoryObject> {
    for (let i = 0; i <= this.frames.length; i++) {
      if (first === 'outermost') yield* this.objectsIn(this.frames[i - 1]);
      else yield* this.objectsIn(this.frames[this.frames.length - 1 - i]).reverse();
    }
  }

  /** What must stand before a variable's name, as `main::` does, if the innermost call means another by it. */
  qualifier({ name, locals }: MemoryObject): string {
    const [innermost, owner] = [this.frames.at(-1), this.frames.find((frame) => frame.locals === locals)];
    const isHidden = innermost && owner !== innermost && this.variablesIn(innermost).some((each) => each.name === name);
    return isHidden ? `${owner?.of.name ?? ''}::` : '';
  }
}
