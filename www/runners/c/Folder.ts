// All that a compiled program can reach: its standard streams, and a folder in memory.
import type { WrittenFile } from '../../generated/lab/leitai.js';
import { ENTRY_BYTES } from '../base/limits.ts';
import { GrowingBytes } from '../sandbox/GrowingBytes.ts';
import type { Terminal } from '../sandbox/Terminal.ts';

/** Linux's numbers for errors, negated as a system call returns them. */
export const ERROR = {
  noFile: -2,
  badDescriptor: -9,
  noMemory: -12,
  tooManyFiles: -24,
  noTerminal: -25,
  noSeeking: -29,
};

const OPEN = { writes: 3, creates: 0o100, truncates: 0o1000, appends: 0o2000 };
const MOST_OPEN = 1024;
const STREAM_PATHS = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

export interface OpenFile {
  file: GrowingBytes;
  position: number;
  flags: number;
}

/** What a descriptor stands for. */
export type Opened = OpenFile | 'replies' | 'stdout' | 'stderr' | 'null';

export class Folder {
  readonly descriptors: (Opened | undefined)[];
  /** How many reads have given the program something. */
  reads = 0;
  private readonly files = new Map<string, GrowingBytes>();
  private readonly changed = new Set<GrowingBytes>();

  constructor(private readonly terminal: Terminal) {
    const { input, request } = terminal;
    if (input) this.files.set(request.inputFile, new GrowingBytes(input.slice()));
    const stdin = { file: new GrowingBytes(request.hasStdin ? input : undefined), position: 0, flags: 0 };
    this.descriptors = [input ? stdin : 'replies', 'stdout', 'stderr'];
  }

  find(path: string): GrowingBytes | undefined {
    return this.files.get(nameOf(path));
  }

  /** Returns the descriptor, or an error. */
  open(path: string, flags: number): number {
    const stream = path === '/dev/null' ? 'null' : this.descriptors[STREAM_PATHS.indexOf(path)];
    if (stream) return this.add(stream);
    const isNew = !this.find(path);
    if (isNew && (!(flags & OPEN.creates) || nameOf(path).includes('/'))) return ERROR.noFile;
    if (isNew) this.terminal.growFiles(ENTRY_BYTES);
    const file = this.find(path) ?? new GrowingBytes();
    this.files.set(nameOf(path), file);
    if (flags & OPEN.truncates) file.clear();
    if (flags & OPEN.writes) this.changed.add(file);
    return this.add({ file, position: 0, flags });
  }

  add(opened: Opened): number {
    let descriptor = 0;
    while (this.descriptors[descriptor]) descriptor++;
    if (descriptor >= MOST_OPEN) return ERROR.tooManyFiles;
    this.descriptors[descriptor] = opened;
    return descriptor;
  }

  close(descriptor: number): void {
    this.descriptors[descriptor] = undefined;
  }

  remove(path: string): number {
    return this.files.delete(nameOf(path)) ? 0 : ERROR.noFile;
  }

  /** Returns how many bytes were read, or an error. */
  read(opened: Opened, into: Uint8Array): number {
    if (opened === 'null' || !into.length) return 0;
    if (opened === 'stdout' || opened === 'stderr') return ERROR.badDescriptor;
    const bytes =
      opened === 'replies'
        ? this.terminal.readReply(into.length)
        : opened.file.bytes.subarray(opened.position, opened.position + into.length);
    into.set(bytes);
    if (bytes.length) this.reads++;
    if (opened !== 'replies') opened.position += bytes.length;
    return bytes.length;
  }

  /** Returns how many bytes were written, or an error. */
  write(opened: Opened, bytes: Uint8Array): number {
    if (opened === 'stdout') this.terminal.print(bytes);
    else if (opened === 'stderr') this.terminal.printError(bytes);
    else if (opened !== 'null') {
      if (opened === 'replies' || !(opened.flags & OPEN.writes)) return ERROR.badDescriptor;
      const at = opened.flags & OPEN.appends ? opened.file.length : opened.position;
      this.terminal.growFiles(at + bytes.length - opened.file.longest);
      this.terminal.noteFileWrite(bytes);
      opened.file.write(bytes, at);
      opened.position = at + bytes.length;
    }
    return bytes.length;
  }

  /** The files that the program made or changed. */
  written(): WrittenFile[] {
    return [...this.files].flatMap(([name, file]) => (this.changed.has(file) ? { name, text: file.text } : []));
  }
}

const nameOf = (path: string): string => path.replace(/^(\.\/)+/, '');
