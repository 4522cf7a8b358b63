// Reads dropped files, and has the core say what they are and whether they belong here.
import type { Dropped } from '../../../app/files/read.ts';
import { readList, unpackAll } from '../../../app/files/unpack.ts';
import {
  type ClassFile,
  type Delivery,
  type DropSetting,
  isPlainlyClass,
  isSameClass,
  ownersOf,
  readClassList,
  readProblem,
  sortDrop,
} from '../../../core/core.ts';
import type { InputError } from '../../../core/errors.ts';

/** A file that the teacher opened as the class list is one, whatever it is called. */
export type Arriving = Dropped & { isList?: boolean };

export interface Drop {
  dropped: Arriving[];
  setting: DropSetting;
  held: ClassFile[];
  tests: ClassFile[];
  /** The lists of the teacher's other classes, by id. */
  otherClasses: [string, string][];
}

export interface Received extends Delivery {
  /** Why a class list among the files could not be read. */
  refusedList: InputError | undefined;
  /** The one other class that the drop plainly is from. */
  knownClass: string | undefined;
  /** The title that their tests give each of `problems`. */
  titles: string[];
  /** What the dropped files' own names call the class, and the zip or folder that holds them all. */
  className: string | undefined;
  folderName: string | undefined;
}

/** As in `高一(3)班`. */
const CLASS_NAME = /(?:[高初国國][一二三]|[一二三四五六七八九]年[级級]?)?[(（]?[\d一二三四五六七八九十]{1,4}[)）]?班/;

function knownClassOf({ list, handIns }: Delivery, { held, otherClasses }: Drop): string | undefined {
  const paths = new Set(held.map(({ path }) => path));
  const fresh = handIns.filter(({ path }) => !paths.has(path));
  const students = list ? readClassList(list).students : ownersOf('', fresh);
  const [only, ...others] = otherClasses.filter(([, roster]) => isPlainlyClass(roster, students));
  return others.length ? undefined : only?.[0];
}

export async function receive(drop: Drop, progress: (share: number) => void): Promise<Received> {
  const { dropped, setting, held } = drop;
  const [lists, others] = [dropped.filter(({ isList }) => isList), dropped.filter(({ isList }) => !isList)];
  const list = lists.length ? await readList(lists) : undefined;
  const fresh = await unpackAll(others, progress);
  const delivery = sortDrop(setting, held, drop.tests, fresh);
  const [refusedList] = delivery.refusedLists.map(([index, refusal]): InputError => {
    const { path, flaw } = fresh[index] as ClassFile;
    return { ...(flaw ? { message: `flaw-${flaw}` } : refusal), file: path };
  });
  if (list) {
    delivery.list = list;
    if (setting.roster.trim() && !isSameClass(setting.roster, readClassList(list).students))
      delivery.mismatch = 'other-class';
  }
  const { tests = [], problems, mismatch } = delivery;
  const roots = [...new Set(dropped.map(({ path }) => path.split('/')[0] as string))];
  const isClassInDoubt = mismatch === 'other-class' || !(setting.roster || held.length);
  return {
    ...delivery,
    refusedList,
    className: CLASS_NAME.exec(roots.join('/'))?.[0],
    folderName: roots.filter((root) => /\.zip$|^[^.]+$/i.test(root))[0]?.replace(/\.zip$/i, ''),
    knownClass: isClassInDoubt ? knownClassOf(delivery, drop) : undefined,
    titles: problems.map((name) => readProblem(tests, { name })?.title || name),
  };
}
