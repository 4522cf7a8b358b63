// What is found among dropped files: hand-ins, and perhaps the teacher's own list, input or tests.
import type { Dropped } from '../../../app/files/read.ts';
import {
  addFiles,
  type ClassFile,
  type ClassOptions,
  markClass,
  readRoster,
  type SortedClass,
  type Student,
} from '../../../core/core.ts';
import { attempt } from '../../../core/errors.ts';
import { unpack, wantsBytes } from '../../../core/intake.ts';

/** A file that the teacher opened as the class list is one, whatever it is called. */
export type Arriving = Dropped & { isList?: boolean };

export interface Delivery {
  dropped: Arriving[];
  held: ClassFile[];
  options: ClassOptions;
}

export interface Received {
  /** The class's files so far, and the new ones. */
  files: ClassFile[];
  /** The students on any class lists among the files. */
  listed: Student[];
  /** An input that is plainly the whole class's. */
  input: ClassFile | undefined;
  /** If false, the drop holds only the teacher's files. */
  hasHandIns: boolean;
  replacesTests: boolean;
}

function localTime(ms: number): string {
  const local = new Date(ms - 60_000 * new Date(ms).getTimezoneOffset());
  return ms > 0 ? local.toISOString().slice(0, 19).replace('T', ' ') : '';
}

async function read(dropped: Dropped[], progress: (share: number) => void): Promise<ClassFile[]> {
  let done = 0;
  const content = async ({ path, file }: Dropped) => {
    const buffer = wantsBytes(path, file.size) && (await file.arrayBuffer().catch(() => undefined));
    progress(++done / dropped.length);
    return buffer ? new Uint8Array(buffer) : file.size;
  };
  return unpack(
    dropped.map(({ path }) => path),
    dropped.map(({ file }) => localTime(file.lastModified)),
    await Promise.all(dropped.map(content)),
  );
}

function studentsOn({ path, text, flaw }: ClassFile): Student[] {
  const { value: students, error } = attempt(() => readRoster(text));
  if (students?.length) return students;
  throw { ...(error ?? { message: flaw ? `flaw-${flaw}` : 'error-no-student-number' }), file: path };
}

/** A new set replaces the old one. A loose file or two are added, in place of any of their names. */
function replacedTests(old: ClassFile[], fresh: ClassFile[]): ClassFile[] {
  const paths = new Set(fresh.map(({ path }) => path));
  const renewed = old.filter(({ path }) => paths.has(path.replace(/.*\//, '')));
  return renewed.length > 2 || fresh.some(({ path }) => path.includes('/')) ? old : renewed;
}

const testsAmong = (files: ClassFile[], { testFiles }: SortedClass): ClassFile[] =>
  testFiles.map((index) => files[index] as ClassFile);

/** The input in the topmost folder, unless another one there differs. */
function classInput({ inputs }: SortedClass, files: ClassFile[]): ClassFile | undefined {
  const depth = ({ path }: ClassFile) => path.split('/').length;
  const loose = inputs.flatMap(({ file, isLoose }) => (isLoose && files[file]) || []);
  const [top, ...others] = loose.filter((file) => loose.every((other) => depth(other) >= depth(file)));
  return others.every(({ text }) => text === top?.text) ? top : undefined;
}

export async function receive(
  { dropped, held, options }: Delivery,
  progress: (share: number) => void,
): Promise<Received> {
  const sort = (files: ClassFile[]) => markClass(options, files, () => {}).sorted;
  const [lists, others] = [dropped.filter(({ isList }) => isList), dropped.filter(({ isList }) => !isList)];
  const opened = (await read(lists, progress)).flatMap(studentsOn);
  const fresh = await read(others, progress);
  const [sorted, old] = [sort(fresh), sort(held)];
  const hasHandIns = sorted.entries.some(({ files }) => files.length);
  // Tests that come with hand-ins may be a student's, so they never replace the teacher's.
  const replaced = new Set(hasHandIns ? [] : replacedTests(testsAmong(held, old), testsAmong(fresh, sorted)));
  const spare = new Set([
    ...sorted.lists,
    ...sorted.tables,
    ...(hasHandIns && old.packs.length ? sorted.testFiles : []),
  ]);
  const kept = held.filter((file) => !replaced.has(file));
  const added = fresh.filter((_, at) => !spare.has(at));
  const input = classInput(sorted, fresh);
  const listed = opened.length ? opened : sorted.listed;
  return { files: addFiles(kept, added), listed, input, hasHandIns, replacesTests: replaced.size > 0 };
}
