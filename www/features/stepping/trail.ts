// The questions that a student has asked of a run, each leading on from the last, and the way back along them.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Evaluation, Operand, Question } from '../../runners/base/evaluation.ts';
import type { ProgramText } from '../../runners/base/source.ts';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';
import { Evaluations } from './evaluations.ts';
import { type Entries, stepAround, stretchOf } from './stretch.ts';
import { runTo } from './timeline.ts';
import { statementAt, whyNot } from './whyNot.ts';

/** A part of a variable, as a question names it. */
export type Place = Omit<Extract<Question, { about: 'variable' }>, 'about' | 'at'>;

/** What was asked, or why the trail ends. */
export type Reason =
  | { kind: 'set' | 'changed' | 'printed' | 'never-set' | 'uncalled'; name: string }
  | { kind: 'allowed' | 'never-runs'; asked: number }
  /** `otherTime` is an entry outside this step at which the line does run. */
  | { kind: 'not-run'; asked: number; uncalled: string | undefined; otherTime: number | undefined }
  | { kind: 'unknown' };

export interface Stop {
  reason: Reason;
  evaluation?: Evaluation | undefined;
}

interface Position {
  at: ReadonlySignal<number>;
  moveTo(at: number): void;
}

/** Whether an operand is what was printed as `word`. A number may be printed in another form, and text has no quotes. */
function isPrintedAs({ value }: Operand, word: string): boolean {
  return typeof value === 'string' && (Number(value) === Number(word) || value.replace(/^["']|["']$/g, '') === word);
}

export class Trail {
  readonly known: Evaluations;
  /** Each stop has the entry at which it is shown, and the one that Back returns to. */
  private readonly stops = signal<(Stop & { at: number; from: number })[]>([]);
  /** The question that is being answered. */
  private readonly pending = signal<object | undefined>(undefined);

  constructor(
    readonly source: ProgramText,
    readonly run: TracedRun,
    private readonly position: Position,
  ) {
    this.known = new Evaluations(run);
  }

  /** Stepping to another line leaves the trail. */
  get current(): Stop | undefined {
    const last = this.stops.value.at(-1);
    return last?.at === this.position.at.value ? last : undefined;
  }

  get isSearching(): boolean {
    return !!this.pending.value;
  }

  /** Call this whenever the position has moved. */
  forgetIfLeft(): void {
    if (!this.current && this.stops.peek().length) this.stops.value = [];
  }

  back(): void {
    const stops = this.stops.peek();
    batch(() => {
      [this.pending.value, this.stops.value] = [undefined, stops.slice(0, -1)];
      this.position.moveTo(stops.at(-1)?.from ?? 0);
    });
  }

  /** For a line so far into a run that its values are not fetched unasked. */
  fillIn(): void {
    const at = this.position.at.peek();
    void this.follow(async () => ((await this.known.around(at)) ? at : [{ reason: { kind: 'unknown' } }]));
  }

  askVariable(name: string, place: Place): void {
    const question = { about: 'variable', at: this.position.at.peek(), ...place } as const;
    void this.follow(async () => [await this.stopFor(question, { kind: 'set', name }, { kind: 'never-set', name })]);
  }

  askOperand({ text: name, value, setBy }: Operand): void {
    // A struct or a list has been set piece by piece, and only the last piece by that line.
    const kind = typeof value === 'string' ? 'set' : 'changed';
    if (setBy === undefined)
      void this.follow(async () => [{ reason: { kind: 'never-set', name }, evaluation: this.current?.evaluation }]);
    else void this.follow(async () => [await this.stopFor({ about: 'evaluation', id: setBy }, { kind, name })]);
  }

  askWhatAllowed(evaluation: Evaluation): void {
    const [id = -1, asked] = [evaluation.allowedBy, this.known.statementOf(evaluation).line];
    void this.follow(async () => [await this.stopFor({ about: 'evaluation', id }, { kind: 'allowed', asked })]);
  }

  askPrinted(word: string, index: number): void {
    void this.follow(async () => {
      const printing = await this.stopFor({ about: 'printed', index }, { kind: 'printed', name: word });
      const operands = printing.evaluation?.pieces.filter((piece): piece is Operand => typeof piece !== 'string');
      const [only, other] = operands?.filter((operand) => isPrintedAs(operand, word)) ?? [];
      if (other || only?.setBy === undefined) return [printing];
      return [printing, await this.stopFor({ about: 'evaluation', id: only.setBy }, { kind: 'set', name: only.text })];
    });
  }

  /** Runs to a line, unless something kept it from running in this step, or in the whole run. */
  askLine(line: number): void {
    const [{ run }, at] = [this, this.position.at.peek()];
    const [step, otherTime] = [stepAround(run, at), runTo(run, at, line)];
    const ranIn = (entries: Entries | undefined) => !entries || run.lines.subarray(...entries).includes(line);
    if (otherTime !== undefined && ranIn(step)) return void this.position.moveTo(otherTime);
    void this.follow(async () => {
      const whole: Entries[] = otherTime === undefined ? [[0, run.lines.length]] : [];
      for (const entries of step ? [step, ...whole] : whole) {
        const found = await this.obstacleTo(line, entries, at);
        if (found !== undefined) return found;
      }
      return otherTime ?? [{ reason: { kind: 'never-runs', asked: line } }];
    });
  }

  /** A line that is only part of a statement, or a bare `else`, may turn out to have run. That gives its entry. */
  private async obstacleTo(asked: number, entries: Entries, at: number): Promise<Stop[] | number | undefined> {
    const stretch = await stretchOf(this.source, this.run, this.known, entries, at);
    const index = stretch && statementAt(stretch, asked);
    if (!stretch || index === undefined) return undefined;
    const [ran] = await stretch.evaluationsOf(index);
    if (ran) return this.known.entryOf(ran);
    const { evaluation, uncalled } = (await whyNot(stretch, index)) ?? {};
    const otherTime = runTo(this.run, at, stretch.statements[index]?.line ?? asked);
    if (evaluation) return [{ reason: { kind: 'not-run', asked, uncalled, otherTime }, evaluation }];
    // In a mere step, a function that seems uncalled may be waiting for another.
    const isWholeRun = entries[1] - entries[0] === this.run.lines.length;
    return uncalled && isWholeRun ? [{ reason: { kind: 'uncalled', name: uncalled } }] : undefined;
  }

  private async stopFor(question: Question, reason: Reason, ifNone: Reason = { kind: 'unknown' }): Promise<Stop> {
    const found = await this.known.ask(question);
    return found?.[0] ? { reason, evaluation: found[0] } : { reason: found ? ifNone : { kind: 'unknown' } };
  }

  /** `search` gives stops to add, or an entry to go to. It is dropped if the student moves on or asks again first. */
  private async follow(search: () => Promise<Stop[] | number>): Promise<void> {
    const start = this.position.at.peek();
    this.pending.value = search;
    const found = await search();
    if (this.pending.peek() !== search) return;
    batch(() => {
      this.pending.value = undefined;
      if (this.position.at.peek() !== start) return;
      if (typeof found === 'number') return this.position.moveTo(found);
      // A dead end is no place to come back to.
      const stops = this.stops.peek().filter(({ evaluation, reason }) => evaluation && reason.kind !== 'never-set');
      let from = start;
      for (const stop of found) {
        const at = stop.evaluation ? this.known.entryOf(stop.evaluation) : from;
        stops.push({ ...stop, at, from });
        from = at;
      }
      this.stops.value = stops;
      this.position.moveTo(from);
    });
  }
}
