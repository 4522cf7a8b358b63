// Follows a traced run statement by statement. Every evaluation is counted, and notes are taken of those that are wanted.
import type { Evaluation } from '../base/evaluation.ts';
import type { Frame } from './CallStack.ts';
import { Notes } from './Notes.ts';
import { Flow } from './syntax/flow.ts';
import type { WrittenCall } from './syntax/mentions.ts';
import type { WrittenStatement } from './syntax/Syntax.ts';
import type { Listener, Tracer } from './Tracer.ts';
import { Writers } from './Writers.ts';

/** An evaluation as it runs. */
export interface Running {
  id: number;
  statement: WrittenStatement;
  allowedBy: number | undefined;
  notes: Notes | undefined;
}

/** What follows the evaluations. */
export interface Interest {
  /** Those to take notes of. */
  wanted: Set<number>;
  onBegin?(evaluation: Running): void;
  onEnd?(evaluation: Running, at: number): void;
  onClose?(): void;
}

/** One call of a function. */
interface Activation {
  frame: Frame | undefined;
  current?: Running | undefined;
  /** The last to have begun. Its outcome shows only in what comes next. */
  last?: Running;
  madeBy: Running | undefined;
  /** Where it is in the text of `madeBy`, if notes are taken of that. */
  call?: WrittenCall | undefined;
  /** The last evaluation of each condition. */
  conditions: Map<number, number>;
}

/** Code that stands at these belongs to no statement, and comes between two. */
const LOOP_WORDS = ['for', 'while', 'do'];
/** How many parts of containers may be looked at for each operand, if only one evaluation is wanted. */
const MOST_PARTS = 200_000;
const FEWEST_PARTS = 200;

export class Evaluations implements Listener {
  readonly writers: Writers;
  /** Those that were wanted and have ended, by id. */
  readonly noted = new Map<number, Evaluation>();
  count = 0;
  /** The one that has the turn. */
  running: Running | undefined;
  private readonly activations: Activation[] = [];
  private readonly flow: Flow;
  /** By site. */
  private readonly statements: (WrittenStatement | undefined)[];
  /** For each site, one more than the id of the last evaluation that passed it. */
  private readonly passed: Int32Array;
  private hasRead: (() => boolean) | undefined;
  private hasStarted = false;

  constructor(
    private readonly tracer: Tracer,
    private readonly interest: Interest,
    /** How often the program has been given input. */
    private readonly reads: () => number,
  ) {
    const { syntax, siteTokens, sites, functions, written } = tracer.outline;
    this.writers = new Writers(tracer.memory);
    this.statements = sites.map(({ scope }, i) => {
      const [token = -1, of] = [siteTokens[i], written[functions.filter((each) => each.scope <= scope).length - 1]];
      const statement = syntax.statementAt[token];
      return of && statement && statement !== of.header && token >= of.from && token < of.to ? statement : undefined;
    });
    this.flow = new Flow(syntax.code, new Set(this.statements.filter((_, i) => !sites[i]?.onlyContinues)));
    this.passed = new Int32Array(sites.length);
  }

  private get activation(): Activation {
    return this.activations[this.activations.length - 1] as Activation;
  }

  onEnter(frame: Frame, index: number): void {
    if (frame.of.name === 'main' && !this.hasStarted) this.setGlobals();
    const caller = this.activations.at(-1);
    const call = caller?.current?.notes?.callOf(frame.of.name);
    this.activations.push({ frame, madeBy: caller?.current ?? caller?.last, call, conditions: new Map() });
    const header = this.tracer.outline.written[index]?.header;
    if (header) this.begin(header);
    else this.giveTurnTo(caller?.current);
  }

  onLeave(bits?: [number, number]): void {
    const { memory, values } = this.tracer;
    const { frame, madeBy, call, last } = this.activation;
    this.end();
    if (bits) this.goTo(null);
    if (bits && call && frame?.of.result !== undefined) {
      const { of, locals } = frame;
      const address = of.returnsInMemory ? (locals[0] ?? Number.NaN) : memory.lodge(this, bits);
      const isReturn = last?.statement.described.kind === 'jump';
      if (isReturn)
        madeBy?.notes?.noteReturn(
          call,
          values.of({ name: of.name, type: memory.type(of.result as number), address, locals }),
          last.id,
        );
    }
    this.activations.pop();
    this.giveTurnTo(this.activations.at(-1)?.current);
  }

  beforeSite(index: number): void {
    const [{ current }, statement] = [this.activation, this.statements[index]];
    if (statement && statement === current?.statement) {
      // A statement may have a loop within it, as `Hero all[9];` does, so a site that is passed again proves little.
      if (this.passed[index] !== current.id + 1 || !this.flow.route(statement, statement)) return;
    } else if (!statement && !this.isBetweenStatements(index)) return;
    this.end();
    if (statement && !this.tracer.outline.sites[index]?.onlyContinues) this.goTo(statement);
  }

  afterSite(index: number): void {
    const [{ sites, siteTokens }, statement] = [this.tracer.outline, this.statements[index]];
    if (!statement) return;
    const current = this.activation.current ?? (sites[index]?.onlyContinues ? undefined : this.begin(statement));
    if (!current) return;
    this.passed[index] = current.id + 1;
    current.notes?.reach(siteTokens[index] as number);
  }

  onClose(): void {
    this.interest.onClose?.();
  }

  onWrite(address: number, size: number): void {
    this.writers.write(address, size);
  }

  onCopy(to: number, size: number, from: number): void {
    this.writers.copy(to, size, from);
  }

  onForget(address: number, size: number): void {
    this.writers.forget(address, size);
  }

  onFree(address: number): void {
    this.writers.free(address);
  }

  /** Ends those that were under way when the program ended. */
  finish(): void {
    for (; this.activations.length; this.activations.pop()) this.end();
  }

  private isBetweenStatements(index: number): boolean {
    const { sites, siteTokens, syntax } = this.tracer.outline;
    return !!sites[index]?.isClosing || syntax.code.is(siteTokens[index] as number, ...LOOP_WORDS);
  }

  /** A global's first value is there before any line runs, so its declaration is evaluated as `main` begins. */
  private setGlobals(): void {
    this.hasStarted = true;
    this.activations.push({ frame: undefined, madeBy: undefined, conditions: new Map() });
    for (const statement of this.tracer.outline.syntax.globals) {
      const names = statement.declared.map(({ name }) => name);
      const objects = this.tracer.stack.objectsIn(undefined).filter(({ name }) => names.includes(name));
      if (!objects.length) continue;
      this.begin(statement);
      for (const object of objects) if (!this.writers.lastTurn(object)) this.writers.claim(object);
      this.end();
    }
    this.activations.pop();
  }

  /** Gives the last evaluation its outcome, and counts those that ran since with no code of their own. */
  private goTo(statement: WrittenStatement | null): void {
    const { last } = this.activation;
    const route = last && this.flow.route(last.statement, statement);
    if (!route) return;
    this.decide(last, route.outcome);
    for (const [silent, outcome] of route.between) {
      const running = this.begin(silent);
      this.end();
      this.decide(running, outcome);
    }
  }

  private decide({ id, notes, statement }: Running, outcome: boolean | undefined): void {
    const evaluation = notes && this.noted.get(id);
    if (!evaluation || outcome === undefined) return;
    evaluation.outcome = outcome;
    // A loop over a range sets its variable only if it goes round.
    if (!outcome && this.tracer.outline.syntax.code.is(statement.from, 'for')) evaluation.results = [];
  }

  private begin(statement: WrittenStatement): Running {
    const { activation, interest } = this;
    const [id, { guard, kind }] = [this.count++, statement.described];
    const allowedBy = guard === undefined ? activation.madeBy?.id : activation.conditions.get(guard);
    const running: Running = { id, statement, allowedBy, notes: undefined };
    if (interest.wanted.has(id)) {
      const mostParts = Math.max(FEWEST_PARTS, MOST_PARTS / interest.wanted.size);
      running.notes = new Notes(this.tracer, this.writers, running, activation.frame, mostParts);
    }
    if (kind === 'condition') activation.conditions.set(statement.index, id);
    activation.current = activation.last = running;
    this.giveTurnTo(running);
    interest.onBegin?.(running);
    return running;
  }

  private end(): void {
    const { activation, tracer } = this;
    const { current, madeBy, call, frame } = activation;
    if (!current) return;
    const { id, statement, allowedBy, notes } = current;
    const [isHeader, at] = [statement.described.kind === 'parameters', tracer.count - 1];
    // The caller has made the copies that are passed by value, but it is the parameters that are set.
    if (isHeader && frame)
      for (const variable of tracer.stack.scope(frame.of.scope).variables)
        if (!variable.line) this.writers.claim(tracer.memory.object(variable, frame.locals));
    activation.current = undefined;
    this.giveTurnTo(undefined);
    this.interest.onEnd?.(current, at);
    if (!notes) return;
    const outcome = statement.otherwise && notes.truth();
    this.noted.set(id, {
      id,
      statement: statement.index,
      at,
      pieces: (isHeader && call && madeBy?.notes?.pieces(call)) || notes.pieces(),
      results: notes.results(),
      ...(outcome !== undefined && { outcome }),
      ...(notes.printed && { printed: notes.printed }),
      ...(notes.readsInput && { readsInput: true }),
      ...(allowedBy !== undefined && { allowedBy }),
    });
  }

  private giveTurnTo(next: Running | undefined): void {
    if (this.running?.notes && this.hasRead?.()) this.running.notes.readsInput = true;
    this.running = next;
    this.writers.giveTurnTo(next?.id);
    if (!next?.notes) return;
    const [reads, hasTaken] = [this.reads(), this.tracer.streams.watchReading()];
    this.hasRead = () => this.reads() > reads || hasTaken();
  }
}
