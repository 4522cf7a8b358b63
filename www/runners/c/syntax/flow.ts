// How a run got from one statement to the next that it reported. Those between have no code, such as many a `break`.
import type { Code } from './Code.ts';
import type { Exit, WrittenStatement } from './Syntax.ts';

/** A statement on the way, and its outcome if it has one. */
type Step = [statement: WrittenStatement, outcome: boolean | undefined];

export interface Route {
  /** Of the statement that it starts from, if every way agrees. */
  outcome: boolean | undefined;
  /** The jumps and conditions between, if there is only one way. */
  between: Step[];
}

export class Flow {
  private readonly routes = new Map<WrittenStatement, Map<WrittenStatement | null, Route | undefined>>();

  constructor(
    private readonly code: Code,
    private readonly withCode: Set<WrittenStatement | undefined>,
  ) {}

  /** `to` is null for the function's end. Returns undefined if there is no way, as after an exception. */
  route(from: WrittenStatement, to: WrittenStatement | null): Route | undefined {
    const known = this.routes.get(from) ?? new Map<WrittenStatement | null, Route | undefined>();
    if (!known.has(to)) this.routes.set(from, known.set(to, this.search(from, to)));
    return known.get(to);
  }

  private exitsOf(statement: WrittenStatement): [Exit, boolean | undefined][] {
    const { next, otherwise } = statement;
    if (!otherwise) return [[next, undefined]];
    const written = this.code.written(statement);
    if (/^(true|[1-9]\d*|;\s*;)$/.test(written)) return [[next, true]];
    return /^(false|0)$/.test(written)
      ? [[otherwise, false]]
      : [
          [next, true],
          [otherwise, false],
        ];
  }

  private search(from: WrittenStatement, to: WrittenStatement | null): Route | undefined {
    const found = new Map<WrittenStatement, Step[][]>();
    // Two ways by each exit are enough to show that there is no telling.
    const waysFrom = (statement: WrittenStatement): Step[][] =>
      this.exitsOf(statement).flatMap(([exit, outcome]) =>
        [...new Set(exit)]
          .flatMap(waysThrough)
          .slice(0, 2)
          .map((way): Step[] => [[statement, outcome], ...way]),
      );
    const waysThrough = (statement: WrittenStatement | null): Step[][] => {
      if (statement === to) return [[]];
      if (!statement || this.withCode.has(statement)) return [];
      if (!found.has(statement)) found.set(statement, []).set(statement, waysFrom(statement));
      return found.get(statement) as Step[][];
    };
    const [way, ...others] = waysFrom(from);
    if (!way) return undefined;
    const outcome = way[0]?.[1];
    return {
      outcome: others.every((other) => other[0]?.[1] === outcome) ? outcome : undefined,
      between: others.length ? [] : way.slice(1).filter(([{ described }]) => described.kind !== 'plain'),
    };
  }
}
