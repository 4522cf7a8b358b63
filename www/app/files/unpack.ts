// Dropped files as the core takes them: zips opened, and workbooks as text. It needs the wasm `intake`.
import { type ClassFile, readClassList } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { unpack, wantsBytes } from '../../core/intake.ts';
import type { Dropped } from './read.ts';

function localTime(ms: number): string {
  const local = new Date(ms - 60_000 * new Date(ms).getTimezoneOffset());
  return ms > 0 ? local.toISOString().slice(0, 19).replace('T', ' ') : '';
}

export async function unpackAll(dropped: Dropped[], progress?: (share: number) => void): Promise<ClassFile[]> {
  let done = 0;
  const content = async ({ path, file }: Dropped) => {
    const buffer = wantsBytes(path, file.size) && (await file.arrayBuffer().catch(() => undefined));
    progress?.(++done / dropped.length);
    return buffer ? new Uint8Array(buffer) : file.size;
  };
  return unpack(
    dropped.map(({ path }) => path),
    dropped.map(({ file }) => localTime(file.lastModified)),
    await Promise.all(dropped.map(content)),
  );
}

/** The text of a file that the teacher says is a class list. Rejects if it lists nobody. */
export async function readList(dropped: Dropped[]): Promise<string> {
  const [file] = await unpackAll(dropped);
  const { path = dropped[0]?.path, text = '', flaw } = file ?? {};
  const { value: list, error } = attempt(() => readClassList(text));
  if (list?.students.length) return text;
  throw { ...(error ?? { message: flaw ? `flaw-${flaw}` : 'error-no-student-number' }), file: path };
}
