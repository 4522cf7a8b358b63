// Files that the user chooses or drops.
import { checkSize } from '../../core/core.ts';
import { asInputError, refuse } from '../../core/errors.ts';
import { type Decoded, decode } from '../../core/intake.ts';
import { startWasm } from '../../core/wasm.ts';

/** A file with its path inside whatever was dropped. */
export interface Dropped {
  path: string;
  file: File;
}

/** Opens the page's one file input. */
export function chooseFile(): void {
  document.getElementById('file')?.click();
}

/** Throws an error that names the file. A `small` file is held to the limit of a hand-in. */
export async function readDecoded(file: File, small = false): Promise<Decoded> {
  try {
    checkSize(file.size, small);
    const bytes = await file.arrayBuffer().catch(() => refuse('error-unopened'));
    await startWasm('intake');
    return decode(new Uint8Array(bytes));
  } catch (thrown) {
    throw { ...asInputError(thrown), file: file.name };
  }
}

export async function readText(file: File, small = false): Promise<string> {
  return (await readDecoded(file, small)).text;
}

export function chosenFiles(input: HTMLInputElement): Dropped[] {
  const files = [...(input.files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
  // So that choosing the same file again is a change too.
  input.value = '';
  return files;
}

/** What Chromium adds to a dropped item, and to a folder's handle. */
type ItemWithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };
type FolderHandle = FileSystemHandle & { values(): AsyncIterable<FileSystemHandle> };

async function walkHandle(handle: FileSystemHandle, folder = ''): Promise<Dropped[]> {
  const path = folder + handle.name;
  if (handle.kind === 'file') return [{ file: await (handle as FileSystemFileHandle).getFile(), path }];
  const found: Promise<Dropped[]>[] = [];
  for await (const inner of (handle as FolderHandle).values()) found.push(walkHandle(inner, `${path}/`));
  return (await Promise.all(found)).flat();
}

async function walkEntry(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(walkEntry))).flat());
  }
}

/** On `file://` Chromium refuses to read a folder's entry, but reads its handle. Other browsers have only the entry. */
function filesInFolder(item: ItemWithHandle, entry: FileSystemEntry): Promise<Dropped[]> {
  return item.getAsFileSystemHandle?.().then(walkHandle) ?? walkEntry(entry);
}

/** The dropped files, with folders opened. */
export async function droppedFiles(data: DataTransfer): Promise<Dropped[]> {
  const items = [...data.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesInFolder(item, entry).catch(() => refuse('folder-unread'));
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(items)).flat();
}
