// What a drop does to the documents: its hand-ins, list, input and tests, and a contest's other assignments.
import { documents, type Edit, newId } from '../../../app/storage/documents.ts';
import { attempt } from '../../../core/errors.ts';
import { byPath, keyOf, marksId, storable } from '../../../features/documents/assignments.ts';
import { CLASSES, RESULTS, TESTS } from '../../../features/documents/kinds.ts';
import type { Assignment, Files } from '../../../features/documents/schemas.ts';
import type { Problem } from '../../../features/statement/problem.ts';
import { readInput } from '../../../features/statement/task.ts';
import type { Label } from '../../../ui/i18n/language.ts';
import {
  assignmentAt,
  batchAt,
  classAt,
  contestAt,
  editHandIns,
  keep,
  keepClass,
  type OpenPlace,
  redelivered,
  taskIn,
  withBatch,
} from './kept.ts';
import type { Received } from './receive.ts';

type Assignments = [string, Assignment][];

/** Throws if the input is refused. */
export function withInput(
  assignment: Assignment,
  text: string,
  path: string | undefined,
  problems: Problem[],
): Assignment {
  const params = { ...assignment.params, in: text };
  readInput(taskIn(params, problems));
  return { ...assignment, params, inputFrom: path ? { path, key: keyOf(text) } : undefined };
}

const titled = (assignment: Assignment, title: string | undefined): Assignment => ({
  ...assignment,
  params: storable({ ...assignment.params, title: title?.trim() || undefined }),
});

/** Each problem gets an assignment, of which the one on screen is the first. */
function asContest(
  known: Assignments,
  { problems, titles, folderName = '' }: Received,
  testsId: string | undefined,
): Assignments {
  const [[id, first], ...siblings] = known as [[string, Assignment], ...Assignments];
  const names = [...new Set([...(first.contest?.problems ?? []), ...problems])];
  const contest = { id: first.contest?.id ?? id, problems: names };
  const lead = first.contest ? '' : (first.params.title ?? folderName);
  const named = (name: string, like: Assignment): Assignment => ({
    ...titled(like, `${lead} ${titles[problems.indexOf(name)]}`),
    own: { name },
    createdAt: first.createdAt + names.indexOf(name),
  });
  const fresh = problems.filter((name) => !first.contest?.problems.includes(name));
  const all: Assignments = [
    [id, first.contest ? first : named(fresh.shift() as string, first)],
    ...siblings,
    ...fresh.map((name): [string, Assignment] => [keyOf([contest.id, name]), named(name, first)]),
  ];
  return all.map(([id, assignment]) => {
    const { own } = assignment;
    const tests = (problems.includes(own.name ?? '') && testsId) || own.tests;
    return [id, { ...assignment, contest, own: { ...own, tests } }];
  });
}

function withTests(known: Assignments, received: Received, testsId: string | undefined): Assignments {
  if (received.problems.length > 1) return asContest(known, received, testsId);
  return known.map(([id, assignment], index) => {
    if (index || !testsId) return [id, assignment];
    const own = { ...assignment.own, tests: testsId };
    return [id, titled({ ...assignment, own }, assignment.params.title ?? received.titles[0])];
  });
}

/** A file that is held stays as it is, with what the teacher has decided about it. */
function withHandIns(held: Files, { handIns, reopened }: Received): Files {
  const lapsed = reopened.flatMap((path) => (held[path] ? { ...held[path], counts: undefined } : []));
  return { ...held, ...byPath([...lapsed, ...handIns.filter(({ path }) => !Object.hasOwn(held, path))]) };
}

function noticeOf(place: OpenPlace, { list, tests, problems }: Received): Label | undefined {
  const [{ own, contest }, { roster }] = [assignmentAt(place), classAt(place)];
  if (problems.length > 1 && !contest) return 'contest-split';
  if (list && roster && list !== roster) return 'roster-replaced';
  return tests && own.tests ? 'tests-replaced' : undefined;
}

export function deliver(
  place: OpenPlace,
  received: Received,
  problems: Problem[],
): { edit: Edit; notice: Label | undefined } {
  const { list, input, tests, className } = received;
  const [, ...siblings] = contestAt(place);
  const withItsInput = input && attempt(() => withInput(assignmentAt(place), input.text, input.path, problems)).value;
  const testsId = tests && newId();
  const assignments = withTests([[place.id, withItsInput ?? assignmentAt(place)], ...siblings], received, testsId);
  const handIns = editHandIns(place, (held) => withHandIns(held, received));
  const isForClass = handIns.length > 0 || list !== undefined;
  const isNewClass = !documents.get(CLASSES, batchAt(place).classId);
  const edit = [
    ...keep(isForClass ? withBatch(place, handIns.length ? redelivered() : {}, assignments) : assignments),
    ...(isForClass
      ? keepClass(place, { ...(isNewClass && className && { name: className }), ...(list && { roster: list }) })
      : []),
    ...(tests && testsId ? documents.edit(TESTS, testsId, () => byPath(tests)) : []),
    ...handIns,
    // A first drop that was undone has left the list that it was marked with.
    ...(batchAt(place).delivery
      ? []
      : documents.edit(RESULTS, marksId(place), (left) => ({ ...left, roster: undefined }))),
  ];
  return { edit, notice: noticeOf(place, received) };
}
