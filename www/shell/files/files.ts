import { checkSize, csvRow, decode } from '../core/core.ts';
import { isProblem, refuse } from '../core/errors.ts';
import type { Dropped } from '../game/game.ts';
import { mention, notify } from '../session/notices.ts';

export function save(name: string, content: BlobPart): void {
  const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function saveCsv(name: string, rows: string[][]): void {
  save(name, `\ufeff${rows.map((row) => csvRow(row)).join('')}`);
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A school's own server is often plain http, which has no clipboard API.
    const put = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', put);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', put);
    if (!copied) {
      notify({ message: 'not-copied' });
      return false;
    }
  }
  mention('copied');
  return true;
}

/** Throws a problem that names the file. A `small` file is held to the limit of a hand-in. */
export async function readText(file: File, small = false): Promise<string> {
  try {
    checkSize(file.size, small);
    const bytes = await file.arrayBuffer().catch(() => refuse('error-unopened'));
    return decode(new Uint8Array(bytes));
  } catch (thrown) {
    throw isProblem(thrown) ? { ...thrown, file: file.name } : thrown;
  }
}

export function chosenFiles(input: HTMLInputElement): Dropped[] {
  const files = [...(input.files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
  // So that choosing the same file again is a change too.
  input.value = '';
  return files;
}

async function walk(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(walk))).flat());
  }
}

/** The dropped files, with folders opened. */
export async function droppedFiles(data: DataTransfer): Promise<Dropped[]> {
  const items = [...data.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(entry).catch(() => refuse('folder-unread'));
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(items)).flat();
}

/** A saved game or lesson, if `text` claims that format; throws a problem if it is damaged or newer. */
export function parseSaved(text: string, format: string): Record<string, unknown> | undefined {
  if (!new RegExp(`^\\s*\\{[^]{0,200}"${format}"`).test(text)) return undefined;
  let saved: Record<string, unknown>;
  try {
    saved = JSON.parse(text);
  } catch {
    refuse('file-damaged');
  }
  if (saved.version !== 1) refuse('error-newer-version', { text: String(JSON.stringify(saved.version)).slice(0, 32) });
  return saved;
}
