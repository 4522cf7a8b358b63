// The class that is being marked on one problem. It stays in this browser until it is erased.
import { batch, computed, signal } from '@preact/signals';
import { del, get, set } from 'idb-keyval';
import { parseSaved } from '../../../app/files/formats.ts';
import type { ClassFile } from '../../../core/core.ts';
import { attempt } from '../../../core/errors.ts';
import { forget, orNothing, recall, remember, watch } from '../../../core/storage.ts';
import { ProgramMarker } from './programMarker.ts';
import { type ClassRecord, type Decisions, NO_DECISIONS, printMarksFile, readRecord } from './record.ts';

const NO_CLASS: ClassRecord = { ...NO_DECISIONS, files: [] };

export class ClassStore {
  readonly decisions = signal(NO_DECISIONS);
  /** Nothing until they have been read back. */
  readonly files = signal<ClassFile[] | undefined>(undefined);
  /** The browser would not keep the decisions, or the files. */
  private readonly refused = signal({ decisions: false, files: false });
  readonly isUnstored = computed(() => this.refused.value.decisions || this.refused.value.files);
  readonly programs: ProgramMarker;
  private readonly key: string;
  private stored: string | undefined;
  /** Counts this tab's writes, so that a read that began before one is discarded. */
  private writes = 0;

  constructor(readonly problem: string) {
    this.key = `class:${problem}`;
    this.programs = new ProgramMarker(`leitai:${this.key}:judged`);
    this.readDecisions();
    void this.readFiles();
    watch(({ key }) => {
      if (key === `leitai:${this.key}`) this.readDecisions();
      if (key === `leitai:${this.key}:changed`) void this.readFiles();
    });
  }

  get record(): ClassRecord {
    return { ...this.decisions.peek(), files: this.files.peek() ?? [] };
  }

  decide(changes: Partial<Decisions>): void {
    this.decisions.value = { ...this.decisions.peek(), ...changes };
    this.stored = printMarksFile({ ...this.decisions.peek(), files: [] });
    this.refused.value = { ...this.refused.peek(), decisions: !remember('localStorage', this.key, this.stored) };
  }

  /** Each problem keeps the marks that were given for it. */
  chooseProblem(chosen: string): void {
    const { problemName, marks, otherMarks } = this.decisions.peek();
    const byProblem = new Map([...Object.entries(otherMarks ?? {}), [problemName ?? chosen, marks]]);
    const its = byProblem.get(chosen) ?? {};
    byProblem.delete(chosen);
    this.decide({ problemName: chosen, fileName: undefined, marks: its, otherMarks: Object.fromEntries(byProblem) });
  }

  put({ files, ...decisions }: ClassRecord): void {
    batch(() => {
      this.decide({
        inputFrom: undefined,
        exact: undefined,
        problemName: undefined,
        fileName: undefined,
        otherMarks: undefined,
        ...decisions,
      });
      if (files !== this.files.peek()) void this.writeFiles(files);
    });
  }

  erase(): void {
    this.put(NO_CLASS);
    forget('localStorage', this.key);
    this.programs.erase();
  }

  private readDecisions(): void {
    const text = recall('localStorage', this.key);
    if (text === this.stored) return;
    this.stored = text;
    const { files, ...decisions } = attempt(() => readRecord(parseSaved(text ?? '') ?? {})).value ?? NO_CLASS;
    this.decisions.value = decisions;
  }

  private async readFiles(): Promise<void> {
    const writes = this.writes;
    const files = await orNothing(() => get<ClassFile[]>(`leitai:${this.key}`));
    if (writes === this.writes) this.files.value = files ?? [];
  }

  private async writeFiles(files: ClassFile[]): Promise<void> {
    this.writes++;
    this.files.value = files;
    const key = `leitai:${this.key}`;
    const isKept = await orNothing(() => (files.length ? set(key, files) : del(key)).then(() => true));
    this.refused.value = { ...this.refused.peek(), files: !isKept && files.length > 0 };
    // Only this kind of storage tells other tabs.
    remember('localStorage', `${this.key}:changed`, '');
    forget('localStorage', `${this.key}:changed`);
  }
}

const stores = new Map<string, ClassStore>();

export function storeOf(problem: string): ClassStore {
  const store = stores.get(problem) ?? new ClassStore(problem);
  stores.set(problem, store);
  return store;
}

export const isKept = (problem: string): boolean => recall('localStorage', `class:${problem}`) !== undefined;
