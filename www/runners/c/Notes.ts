// The operands and results of one evaluation that has been asked about.
import type { Evaluation, Operand } from '../base/evaluation.ts';
import type { Value } from '../base/snapshot.ts';
import type { Frame } from './CallStack.ts';
import { type Bit, Expression, type Surroundings } from './Expression.ts';
import type { MemoryObject } from './Memory.ts';
import { holds, type Span, type Token } from './syntax/Code.ts';
import { isBare } from './syntax/declarations.ts';
import { type Mention, mentionsIn, type WrittenCall } from './syntax/mentions.ts';
import type { WrittenStatement } from './syntax/Syntax.ts';
import type { Tracer } from './Tracer.ts';
import type { Writers } from './Writers.ts';

/** What a path led to when it was last looked at. */
interface Sighting {
  object: MemoryObject | undefined;
  value: Value;
  turn: number | undefined;
}

const isShown = (value: Value): boolean => !value || typeof value === 'string' || !('hidden' in value);

export class Notes implements Surroundings {
  printed = '';
  readsInput = false;
  private readonly paths: Mention[];
  private readonly calls: WrittenCall[];
  private readonly sightings = new Map<Mention, Sighting>();
  /** The paths that the program's own code has come to, so that their sightings are what it read. */
  private readonly reached = new Set<Mention>();
  private readonly gatesPassed = new Set<Span | undefined>([undefined]);
  private readonly made = new Map<WrittenCall, Operand | undefined>();
  private token = -1;

  constructor(
    private readonly tracer: Tracer,
    private readonly writers: Writers,
    private readonly evaluation: { id: number; statement: WrittenStatement },
    private readonly frame: Frame | undefined,
    readonly mostParts: number,
  ) {
    ({ paths: this.paths, calls: this.calls } = mentionsIn(tracer.outline.syntax, evaluation.statement));
    for (const path of this.paths) if (!path.gate) this.sight(path);
  }

  private get code() {
    return this.tracer.outline.syntax.code;
  }

  /** A local, or else a field of `this`, or else a global. */
  variable({ text, start, line }: Token): MemoryObject | undefined {
    const { memory, stack, outline } = this.tracer;
    const frame = this.frame && { ...this.frame, line };
    const written = frame && outline.written[outline.functions.indexOf(frame.of)];
    const namesakes = written?.locals.filter(({ name, at }) => name === text && this.code.line(at) === line) ?? [];
    const isDeclaredLater = namesakes.length > 0 && namesakes.every(({ at }) => this.code.startOf(at) > start);
    const locals = frame
      ? stack.variablesIn(frame).filter((each) => !isDeclaredLater || each.name !== text || each.line !== line)
      : [];
    const local = (name: string) => {
      const variable = locals.filter((each) => each.name === name).at(-1);
      return variable && memory.object(variable, frame?.locals ?? []);
    };
    const [own, self] = [local(text), local('this')];
    if (own && text === 'this')
      return own.type.kind === 'reference' ? { ...own, type: { ...own.type, kind: 'pointer' } } : own;
    if (own) return memory.referent(own);
    const whole = self && memory.referent(self);
    if (whole && whole.type.kind !== 'struct') return undefined;
    const index = whole?.type.kind === 'struct' ? whole.type.fields.map(({ name }) => name).lastIndexOf(text) : -1;
    const field = whole && index >= 0 ? memory.parts(whole)?.at(index) : undefined;
    if (index >= 0) return field && memory.referent(field);
    const [global, other] = outline.globals.filter(({ name }) => name === text);
    return global && !other ? memory.referent(memory.object(global, [])) : undefined;
  }

  returned({ start }: Token): string | undefined {
    const call = this.calls.find(({ name }) => this.code.startOf(name) === start);
    const value = call && this.made.get(call)?.value;
    return typeof value === 'string' ? value : undefined;
  }

  private place(span: Span): MemoryObject | Bit | undefined {
    return new Expression(this.tracer, this, span).place();
  }

  private sight(path: Mention): void {
    const place = this.place(path);
    if (!place) this.sightings.delete(path);
    else if ('isSet' in place)
      this.sightings.set(path, { object: undefined, value: String(place.isSet), turn: undefined });
    else {
      // An `ifstream` has a buffer of its own, so reading from one may leave no other sign.
      const isFile = place.type.kind === 'other' && /^i?fstream$/.test(place.type.name);
      this.readsInput ||=
        isFile &&
        (this.code.is(path.to, '>>') ||
          /^get/.test(this.code.text(this.code.is(path.to, '.') ? path.to + 1 : path.from - 2)));
      const isRead = path.role !== 'target';
      const turn = isRead ? this.writers.lastTurn(place, this.mostParts) : undefined;
      this.sightings.set(path, { object: place, value: isRead ? this.tracer.values.of(place) : null, turn });
    }
  }

  /** The program is about to run code that stands at this token. */
  reach(token: number): void {
    this.token = token;
    const opened = this.paths.flatMap(({ gate }) =>
      gate && holds(gate, token) && !this.gatesPassed.has(gate) ? gate : [],
    );
    for (const gate of opened) this.gatesPassed.add(gate);
    for (const path of this.paths) {
      const isHere = holds(path.reach, token);
      if (this.reached.has(path) || !(isHere || (path.gate && opened.includes(path.gate)))) continue;
      this.sight(path);
      // An index may wait for a call, or a key may be about to be added. One such as `i++` has but one chance.
      if (isHere && (this.sightings.has(path) || /\+\+|--/.test(this.code.written(path)))) this.reached.add(path);
    }
  }

  /** The call in the text that is now being made of this function, if the statement makes it itself. */
  callOf(name: string): WrittenCall | undefined {
    const open = this.calls.filter((call) => !this.made.has(call));
    const named = open.filter((call) => this.code.text(call.name) === name.replace(/<.*/, ''));
    const isFunctor = (call: WrittenCall) => !!this.variable(this.code.tokens[call.name] as Token);
    const here = (name === 'operator()' ? open.filter(isFunctor) : named).find((call) => call.name === this.token);
    const call = here ?? (named.length === 1 && this.calls.length === open.length ? named[0] : undefined);
    if (call) this.made.set(call, undefined);
    return call;
  }

  noteReturn(call: WrittenCall, value: Value, setBy: number | undefined): void {
    if (isShown(value))
      this.made.set(call, { text: this.code.written(call), value, ...(setBy !== undefined && { setBy }) });
  }

  private hasWritten(object: MemoryObject | undefined): boolean {
    return !!object && this.writers.idOf(this.writers.lastTurn(object, this.mostParts)) === this.evaluation.id;
  }

  private operandAt(path: Mention): Operand | undefined {
    const sighting = this.sightings.get(path);
    if (!sighting || path.role === 'target' || !isShown(sighting.value)) return undefined;
    const { object, value, turn } = sighting;
    const writer = this.writers.idOf(turn);
    // The 0 that `counts[key]++` starts from has been set by no statement.
    const isNew = path.role === 'updated' && !path.mayBeChanged && writer === this.evaluation.id;
    const setBy = value === null || isNew ? undefined : writer;
    const isOnlyFilled =
      path.role === 'filled' || (path.role === 'read' && this.readsInput && setBy !== this.evaluation.id);
    if (isOnlyFilled && this.hasWritten(object)) return undefined;
    if (path.mayBeChanged && !this.reached.has(path)) {
      const now = this.place(path);
      if (
        !now ||
        'isSet' in now ||
        now.address !== object?.address ||
        this.writers.lastTurn(now, this.mostParts) !== turn
      )
        return undefined;
    }
    return { text: this.code.written(path), value, ...(setBy !== undefined && { setBy }) };
  }

  /** The text of the statement, or of one call in it, cut at its outermost operands. */
  pieces(within?: WrittenCall): Evaluation['pieces'] {
    const { code } = this;
    const span = within ?? this.evaluation.statement;
    const pieces: Evaluation['pieces'] = [];
    let done = code.startOf(span.from);
    const candidates = [...this.calls.filter((call) => call.isUsed && call !== within), ...this.paths];
    for (const part of candidates.sort((a, b) => a.from - b.from || b.to - a.to)) {
      if (code.startOf(part.from) < done || part.to > span.to) continue;
      const operand = 'role' in part ? this.operandAt(part) : this.made.get(part);
      if (!operand) continue;
      pieces.push(code.source.slice(done, code.startOf(part.from)), operand);
      done = code.endOf(part);
    }
    return [...pieces, code.source.slice(done, code.endOf(span))].filter(Boolean);
  }

  /** Each variable that the statement declares, with whether it is given a value there. */
  private declared(): [MemoryObject, boolean][] {
    const { declared, described } = this.evaluation.statement;
    return declared.flatMap((declaration): [MemoryObject, boolean][] => {
      const object = this.variable(this.code.tokens[declaration.at] as Token);
      const isGiven = described.kind === 'parameters' || !this.frame || !isBare(this.code, declaration);
      return object ? [[{ ...object, name: declaration.name }, isGiven || described.kind === 'condition']] : [];
    });
  }

  /** To be called as the evaluation ends. */
  results(): Evaluation['results'] {
    const [{ values }, { code }] = [this.tracer, this];
    const found = this.declared().flatMap(([object, isGiven]) => (isGiven || this.hasWritten(object) ? object : []));
    const isAssigned = ({ role, to }: Mention) => role === 'updated' || code.is(to, '=');
    const assigned = this.paths.filter(isAssigned).map(({ root }) => code.text(root));
    for (const path of this.paths) {
      // In `a[0] = f(a)`, it is only the first that is set.
      if (!this.gatesPassed.has(path.gate) || (!isAssigned(path) && assigned.includes(code.text(path.root)))) continue;
      // If a path could not be followed, its variable has to stand for it.
      const [object, root] = [this.sightings.get(path)?.object, { from: path.root, to: path.root + 1 }];
      const place = object ?? this.place(root);
      if (!place || 'isSet' in place) continue;
      const named = { ...place, name: code.written(object ? path : root) };
      if (this.hasWritten(place)) found.push(named);
      if (place.type.kind === 'pointer' && (path.role !== 'target' || !object))
        found.push(...this.writtenThrough(named));
    }
    const results = new Map(found.map((object) => [object.name, values.of(object)]));
    return [...results].filter(([, value]) => value !== null && isShown(value));
  }

  /** What has been written by way of a pointer, as by `scanf("%d", p + i)`. */
  private writtenThrough(pointer: MemoryObject): MemoryObject[] {
    const { memory, stack } = this.tracer;
    const address = memory.pointerAt(pointer.address);
    const block = memory.blocks.at(address);
    if (block)
      return this.hasWritten({ ...pointer, address: block.start, type: { kind: 'other', size: block.size, name: '' } })
        ? [pointer]
        : [];
    const [whole] = memory.partsAt(address, stack.objects());
    return whole && this.hasWritten(whole) ? [{ ...whole, name: stack.qualifier(whole) + whole.name }] : [];
  }

  /** For a condition both of whose ways lead to the same place, as in `if (a > b);`. */
  truth(): boolean | undefined {
    return new Expression(this.tracer, this, this.evaluation.statement).truth();
  }
}
