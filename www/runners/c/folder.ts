// All that a compiled program can reach: its standard streams, and a folder in memory.
import { Fd, File, type Inode, OpenFile, PreopenDirectory, wasi } from '@bjorn3/browser_wasi_shim';
import type { WrittenFile } from '../../generated/lab/leitai.js';
import { ENTRY_BYTES } from '../base/limits.ts';
import type { Stream } from '../sandbox/messages.ts';
import { INPUT_NAME, type Terminal } from '../sandbox/Terminal.ts';

/** The stream claims to be a terminal, so that each line is flushed as it ends. */
class StandardStream extends Fd {
  constructor(
    private readonly terminal: Terminal,
    private readonly stream?: Stream,
  ) {
    super();
  }

  override fd_fdstat_get(): ReturnType<Fd['fd_fdstat_get']> {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }

  override fd_fdstat_set_flags(): number {
    return 0;
  }

  override fd_read(size: number): ReturnType<Fd['fd_read']> {
    return this.stream ? super.fd_read(size) : { ret: 0, data: this.terminal.read(size) };
  }

  override fd_write(data: Uint8Array): ReturnType<Fd['fd_write']> {
    if (!this.stream) return super.fd_write(data);
    this.terminal.write(this.stream, data);
    return { ret: 0, nwritten: data.length };
  }
}

/** A file grows only by plain writing, which counts as output. */
class CountedFile extends OpenFile {
  constructor(
    opened: OpenFile,
    private readonly terminal: Terminal,
  ) {
    super(opened.file);
    this.file_pos = opened.file_pos;
  }

  override fd_write(data: Uint8Array): ReturnType<Fd['fd_write']> {
    this.terminal.spend(data.length + Math.max(0, Number(this.file_pos - this.file.size)));
    return super.fd_write(data);
  }

  override fd_pwrite = Fd.prototype.fd_pwrite;
  override fd_allocate = Fd.prototype.fd_allocate;
  override fd_filestat_set_size = Fd.prototype.fd_filestat_set_size;
}

export class Folder extends PreopenDirectory {
  constructor(private readonly terminal: Terminal) {
    super('/', new Map(terminal.inputFile ? [[INPUT_NAME, new File(terminal.inputFile.slice())]] : []));
  }

  /** The program's descriptors, from 0. */
  descriptors(): Fd[] {
    const streams = [undefined, 'printed', 'stderr'] as const;
    return [...streams.map((stream) => new StandardStream(this.terminal, stream)), this];
  }

  override path_open(...request: Parameters<Fd['path_open']>): ReturnType<Fd['path_open']> {
    const before = this.dir.contents.size;
    const { ret, fd_obj: opened } = super.path_open(...request);
    this.terminal.spend(ENTRY_BYTES * (this.dir.contents.size - before));
    if (opened instanceof OpenFile) return { ret, fd_obj: new CountedFile(opened, this.terminal) };
    return { ret: ret || wasi.ERRNO_ISDIR, fd_obj: null };
  }

  override path_create_directory = Fd.prototype.path_create_directory;
  override path_link = Fd.prototype.path_link;

  files(): WrittenFile[] {
    const text = (file: Inode) => (file instanceof File ? new TextDecoder().decode(file.data) : '');
    return [...this.dir.contents].map(([name, file]) => ({ name, text: text(file) }));
  }
}
