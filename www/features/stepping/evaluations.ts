// What has been learnt of a run's evaluations. Each question runs the program again, so none is asked twice.
import { signal } from '@preact/signals';
import type { Answer, Evaluation, Question, Statement } from '../../runners/base/evaluation.ts';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';

/** Entries are asked about so many at a time. */
const BLOCK = 200;
/** Running again as far as this entry is quick enough to do unasked. */
const LAST_CHEAP_ENTRY = 20_000;

export class Evaluations {
  statements: Statement[] = [];
  private readonly answers = new Map<string, Promise<Answer | undefined>>();
  private readonly byId = new Map<number, Evaluation>();
  private readonly byBlock = new Map<number, Evaluation[]>();
  /** Goes up with each answer. */
  private readonly arrivals = signal(0);
  private isFetching = false;

  constructor(private readonly run: Pick<TracedRun, 'ask' | 'lines'>) {}

  /** Resolves to undefined if the program cannot say. */
  async ask(question: Question): Promise<Evaluation[] | undefined> {
    const known = question.about === 'evaluation' && this.byId.get(question.id);
    if (known) return [known];
    const key = JSON.stringify(question);
    if (!this.answers.has(key)) this.answers.set(key, this.fetch(question));
    return (await this.answers.get(key))?.evaluations;
  }

  /** Those that end in the same block as an entry. */
  async around(at: number): Promise<Evaluation[] | undefined> {
    const from = at - (at % BLOCK);
    const found = await this.ask({ about: 'entries', from, to: Math.min(from + BLOCK, this.run.lines.length) });
    this.byBlock.set(from, found ?? []);
    this.arrivals.value++;
    return found;
  }

  /** Those that end in an entry, or undefined if they have not been fetched. */
  endingAt(at: number): Evaluation[] | undefined {
    void this.arrivals.value;
    return this.byBlock.get(at - (at % BLOCK))?.filter((evaluation) => evaluation.at === at);
  }

  withId(id: number | undefined): Evaluation | undefined {
    void this.arrivals.value;
    return id === undefined ? undefined : this.byId.get(id);
  }

  statementOf({ statement }: Evaluation): Statement {
    return this.statements[statement] as Statement;
  }

  /** A statement whose call never returns ends in another line, and is shown where it made that call. */
  entryOf(evaluation: Evaluation): number {
    const [{ line, lastLine }, { lines }] = [this.statementOf(evaluation), this.run];
    let at = Math.min(evaluation.at, lines.length - 1);
    while (at >= 0 && ((lines[at] as number) < line || (lines[at] as number) > lastLine)) at--;
    return at < 0 ? evaluation.at : at;
  }

  isCheap(at: number): boolean {
    return at < LAST_CHEAP_ENTRY;
  }

  /** One block at a time, so that dragging along the timeline leaves no queue of runs behind. */
  prefetch(at: number): void {
    const near = [at, at + BLOCK / 8, at - BLOCK / 8].filter((entry) => entry >= 0 && entry < this.run.lines.length);
    const missing = near.find((entry) => !this.endingAt(entry));
    if (missing === undefined || this.isFetching || !this.isCheap(at)) return;
    this.isFetching = true;
    void this.around(missing).then(() => {
      this.isFetching = false;
      this.arrivals.value++;
    });
  }

  private async fetch(question: Question): Promise<Answer | undefined> {
    // A program that has been closed meanwhile has nothing to say.
    const answer = await this.run.ask(question).catch(() => undefined);
    if (answer) this.statements = answer.statements;
    for (const evaluation of answer?.evaluations ?? []) this.byId.set(evaluation.id, evaluation);
    this.arrivals.value++;
    return answer;
  }
}
