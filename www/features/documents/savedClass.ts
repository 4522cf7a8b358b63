// An assignment or a class in the first release's formats, as documents. docs/formats.md has the formats.
import * as v from 'valibot';
import { PARAMS, type Saved, validated } from '../../app/files/formats.ts';
import { documents, type Edit, type Kind } from '../../app/storage/documents.ts';
import { type ClassFile, markClass, readClassList, readProblem, releasedKeys, sortDrop } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { gameList } from '../../core/games.ts';
import {
  byPath,
  classesInUse,
  handInsId,
  keyOf,
  marksId,
  newAssignment,
  newBatch,
  newClass,
  type Place,
} from './assignments.ts';
import { ASSIGNMENTS, CLASSES, HAND_INS, MARKS, TESTS } from './kinds.ts';
import * as schemas from './schemas.ts';

const { inputFrom, prefers, exact } = schemas.ASSIGNMENT.entries;
const SAVED_CLASS = v.object({
  params: PARAMS,
  roster: v.string(),
  inputFrom,
  prefers,
  exact,
  problemName: v.optional(v.string()),
  fileName: v.optional(v.string()),
  choices: v.optional(v.record(v.string(), v.pick(schemas.FILE, ['owner', 'counts'])), {}),
  marks: v.optional(schemas.MARKS, {}),
  otherMarks: v.optional(v.record(v.string(), schemas.MARKS), {}),
  files: v.optional(v.array(schemas.FILE), []),
});

type SavedClass = v.InferOutput<typeof SAVED_CLASS>;

/** Whatever was opened from the same file before keeps the work that has been done on it since. */
const create = <T>(kind: Kind<T>, id: string, content: T): Edit =>
  documents.edit(kind, id, (kept) => (kept === kind.empty ? content : kept));

function settingOf({ params: { game = gameList()[0]?.name ?? '', rules = '' }, roster }: SavedClass) {
  return { game, rules, roster: attempt(() => readClassList(roster)).error ? '' : roster };
}

/** Those marks were kept by student, and today's by hand-in. One that finds no row keeps its key. */
function marksByHandIn(
  saved: SavedClass,
  [files, tests]: [ClassFile[], ClassFile[]],
  problem: string | undefined,
  problems: string[],
): schemas.Marks {
  const setting = settingOf(saved);
  const marks =
    problem && problem !== (saved.problemName ?? problems[0]) ? (saved.otherMarks[problem] ?? {}) : saved.marks;
  const programNames = readProblem(tests, { name: problem })?.programNames ?? [];
  const options = {
    ...setting,
    strict: false,
    problem,
    programNames,
    otherProblems: problems.filter((other) => other !== problem),
  };
  const hasAnswers = gameList().some(({ name, header }) => name === setting.game && !header);
  const kind = hasAnswers ? (`${saved.prefers ?? 'answers'}-first` as const) : 'programs';
  const policy = { kind, listsRivals: false, teachersMarks: {} } as const;
  const keys = new Map(releasedKeys(markClass(options, files, () => {}).class, policy));
  return Object.fromEntries(Object.entries(marks).map(([key, mark]) => [keys.get(key) ?? key, mark]));
}

/** Nothing that is kept is replaced. Throws if it is damaged. */
export function openSavedClass(file: Saved): { place: Place; edit: Edit } {
  const saved = validated(SAVED_CLASS, file);
  const { params, roster, inputFrom, prefers, exact, choices } = saved;
  const [setting, key] = [settingOf(saved), keyOf(saved)];
  const { tests, problems } = sortDrop({ ...setting, isDealt: false }, [], [], saved.files);
  const isTest = new Set(tests?.map(({ path }) => path));
  const files = saved.files.filter(({ path }) => !isTest.has(path)).map((one) => ({ ...one, ...choices[one.path] }));
  const classId = classesInUse().find(([, known]) => roster && known.roster === roster)?.[0] ?? key;
  const hasClass = !!roster || files.length > 0;
  const batchId = `${classId}-1`;
  const contest = problems.length > 1 ? { id: key, problems } : undefined;
  const chosen = contest && (saved.problemName ?? problems[0]);

  const edit = (contest?.problems ?? [undefined]).flatMap((name) => {
    const place = { id: name === chosen ? key : keyOf([key, name]), batchId };
    if (documents.get(ASSIGNMENTS, place.id)) return [];
    const title = name ? [params.title, name].filter(Boolean).join(' ') : params.title;
    const assignment: schemas.Assignment = {
      ...newAssignment({ ...params, game: setting.game, title }),
      inputFrom,
      prefers,
      exact,
      contest,
      own: { tests: tests && key, name, fileName: name === chosen ? saved.fileName : undefined },
      batches: hasClass ? { [batchId]: { ...newBatch(classId), delivery: files.length ? key : undefined } } : {},
    };
    return [
      ...create(ASSIGNMENTS, place.id, assignment),
      ...create(MARKS, marksId(place), marksByHandIn(saved, [files, tests ?? []], name, contest?.problems ?? [])),
      ...(name === chosen ? create(HAND_INS, handInsId(place, assignment), byPath(files)) : []),
    ];
  });
  const shared = [
    ...(hasClass ? create(CLASSES, classId, { ...newClass(), roster }) : []),
    ...create(TESTS, key, byPath(tests ?? [])),
  ];
  return { place: { id: key, batchId }, edit: edit.length ? [...shared, ...edit] : [] };
}
