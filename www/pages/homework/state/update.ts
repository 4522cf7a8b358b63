// What a teacher does to an assignment. Each change is an edit of documents, which the session can take back.

import type { Saved } from '../../../app/files/formats.ts';
import type { CommonIntent } from '../../../app/session/intents.ts';
import type { Change, PageProps } from '../../../app/session/page.ts';
import { documents, type Edit, newId } from '../../../app/storage/documents.ts';
import { type ClassFile, rulesFromFile, type TeachersMark } from '../../../core/core.ts';
import { marksId, newAssignment, storable } from '../../../features/documents/assignments.ts';
import { MARKS, RESULTS } from '../../../features/documents/kinds.ts';
import { openSavedClass } from '../../../features/documents/savedClass.ts';
import type { Assignment, Batch, SchoolClass } from '../../../features/documents/schemas.ts';
import { type Problem, parseRules } from '../../../features/statement/problem.ts';
import { readInput, type Task } from '../../../features/statement/task.ts';
import type { Label } from '../../../ui/i18n/language.ts';
import { deliver, withInput } from './delivery.ts';
import {
  assignmentAt,
  batchAt,
  classAt,
  editAssignment,
  editHandIns,
  keep,
  keepClass,
  paramsOf,
  redelivered,
  taskIn,
  withBatch,
} from './kept.ts';
import type { Arriving, Received } from './receive.ts';
import { type HomeworkState, openHomework, type PendingDrop, placeOf } from './state.ts';

export type FileChoice = Pick<ClassFile, 'owner' | 'counts'>;

type TournamentChoices = Pick<Batch, 'seed' | 'housePlayers' | 'botNames' | 'showsStudents'>;

export type HomeworkIntent =
  | ({ type: 'show' } & Partial<Pick<HomeworkState, 'mode' | 'view' | 'row' | 'batchId'>>)
  | { type: 'away'; isAway: boolean }
  | { type: 'playTournament'; to: HomeworkState['playsTo'] }
  | { type: 'slide'; slide: number }
  | { type: 'tournament'; changes: TournamentChoices; notice?: Label }
  | { type: 'game'; id: string }
  | { type: 'task'; changes: Partial<Omit<Task, 'problem' | 'input'>> }
  | { type: 'assignment'; changes: Partial<Pick<Assignment, 'prefers' | 'exact'>> }
  | { type: 'ownProblem'; changes: Assignment['own'] }
  | { type: 'class'; changes: Partial<Pick<SchoolClass, 'name' | 'roster'>> }
  /** Says which class the batch on screen is. With no id, it is a new one. */
  | { type: 'chooseClass'; classId: string | undefined }
  | { type: 'anotherClass' | 'clearHandIns' | 'useTodaysList' }
  /** By path. */
  | { type: 'chooseFiles'; choices: [string, FileChoice][] }
  | { type: 'mark'; key: string; changes: TeachersMark }
  /** Without files, it cancels the drop that is pending. */
  | { type: 'drop'; files?: Arriving[] }
  | { type: 'received'; received: Received }
  | { type: 'settleDrop'; answer: 'start-new' | 'other-class' | 'here' }
  | { type: 'openSaved'; saved: Saved };

export type HomeworkProps = PageProps<HomeworkState, HomeworkIntent>;

type Changed = Change<HomeworkState>;

const edited = (state: HomeworkState, edit: Edit, notice?: Label): Changed => ({ state, kind: 'edit', edit, notice });

function toClass(state: HomeworkState, classId: string | undefined): HomeworkState {
  return { ...state, ...placeOf(state.id, assignmentAt(state), classId), view: undefined, row: undefined };
}

/** A class that has a batch here already is only shown, so that two classes' hand-ins never meet. */
function chooseClass(state: HomeworkState, chosen: string | undefined): Changed {
  const [other, { batches }] = [toClass(state, chosen), assignmentAt(state)];
  if (batches[other.batchId]) return { state: other, kind: 'navigate' };
  const next = batches[state.batchId] ? state : other;
  return edited(
    next,
    [...keep(withBatch(next, { classId: batchAt(other).classId })), ...keepClass(other)],
    batchAt(next).delivery ? 'hand-ins-moved' : undefined,
  );
}

/** The files go to the bin with their marks, and the class starts again with an empty batch. */
function clearHandIns(state: HomeworkState): Changed {
  const binned = withBatch(state, { binnedAt: Date.now() });
  const fresh = placeOf(state.id, binned[0]?.[1] as Assignment, batchAt(state).classId);
  return edited({ ...state, ...fresh }, keep(binned), 'hand-ins-cleared');
}

function receive(state: HomeworkState, received: Received, problems: Problem[]): Changed {
  const { mismatch, knownClass } = received;
  const drop = state.drop as PendingDrop;
  if (mismatch && !drop.isSettled)
    return { state: { ...state, drop: { ...drop, doubt: { mismatch, knownClass } } }, kind: 'display' };
  // The teacher has not said which class this is, and the files do. They are read again for that class.
  if (knownClass && !assignmentAt(state).batches[state.batchId])
    return { state: toClass(state, knownClass), kind: 'display' };
  const { edit, notice } = deliver(state, received, problems);
  const mode = received.hasWork && state.mode !== 'marks' ? 'class' : state.mode;
  return edited({ ...state, mode, drop: undefined }, edit, notice);
}

/** Another class has had the same task. Another week has the same class, and only the problem is likely to be the same. */
function startNew(state: HomeworkState, { mismatch, knownClass }: NonNullable<PendingDrop['doubt']>): HomeworkState {
  const { params, own, contest, inputFrom, prefers, exact } = assignmentAt(state);
  if (mismatch === 'other-week')
    return { ...state, ...placeOf(newId(), newAssignment({ game: params.game }), batchAt(state).classId) };
  const copy = contest ? newAssignment({ game: params.game }) : { ...newAssignment(params), own, inputFrom };
  return { ...state, ...placeOf(newId(), { ...copy, prefers, exact }, knownClass) };
}

function settleDrop(state: HomeworkState, answer: 'start-new' | 'other-class' | 'here'): Changed | undefined {
  const { files, doubt } = state.drop ?? {};
  if (!files || !doubt) return undefined;
  if (answer === 'here') return { state: { ...state, drop: { files, isSettled: true } }, kind: 'display' };
  const next = answer === 'start-new' ? startNew(state, doubt) : toClass(state, doubt.knownClass);
  return { state: { ...next, drop: { files } }, kind: 'navigate' };
}

function openSaved(saved: Saved, problems: Problem[]): Changed {
  const { place, edit } = openSavedClass(saved);
  const { params } = saved as Pick<Assignment, 'params'>;
  // It throws if the task is refused. A file that only sets a task is as good as a link.
  const linked = openHomework({ ...params, mode: 'class' }, problems);
  if (!saved.roster && !saved.files) return { state: linked, kind: 'navigate' };
  return edited({ ...linked, ...place }, edit, saved.files ? 'marks-opened' : 'assignment-opened');
}

function changeTask(state: HomeworkState, changes: Partial<Task>, problems: Problem[]): Edit {
  const task = { ...taskIn(assignmentAt(state).params, problems), ...changes };
  task.rules = parseRules(task.problem, task);
  readInput(task);
  return editAssignment(state, { params: storable(paramsOf(task)) });
}

function withChanges<T>(all: Record<string, T>, changes: [string, Partial<T>][]): Record<string, T> {
  const changed = new Map(Object.entries(all));
  for (const [key, fields] of changes) changed.set(key, { ...changed.get(key), ...fields } as T);
  return Object.fromEntries(changed);
}

/** Throws if the intent is refused. */
export function updateHomework(
  state: HomeworkState,
  intent: HomeworkIntent | CommonIntent,
  problems: Problem[],
): Changed | undefined {
  const assignment = assignmentAt(state);
  switch (intent.type) {
    case 'show': {
      const { mode = state.mode, batchId = state.batchId, view, row } = intent;
      const playsTo = batchId === state.batchId ? state.playsTo : undefined;
      return {
        state: { ...state, mode, batchId, view, row, playsTo },
        kind: mode === state.mode ? 'navigate' : 'display',
      };
    }
    case 'away':
      return { state: { ...state, isAway: intent.isAway }, kind: 'display' };
    case 'playTournament':
      return {
        state: { ...state, playsTo: intent.to, slide: undefined },
        kind: intent.to === 'show' ? 'navigate' : 'display',
      };
    case 'slide':
      return { state: { ...state, slide: intent.slide }, kind: 'display' };
    case 'tournament':
      return edited(state, keep(withBatch(state, intent.changes)), intent.notice);
    case 'game': {
      const changes = {
        problem: taskIn({ game: intent.id }, problems).problem,
        rules: '',
        input: undefined,
        seed: undefined,
      };
      return { ...edited(state, changeTask(state, changes, problems)), replaces: ['in'] };
    }
    case 'task':
      return edited(state, changeTask(state, intent.changes, problems));
    case 'rulesFile': {
      const { problem } = taskIn(assignment.params, problems);
      if (!problem.hasRules) return undefined;
      return edited(
        state,
        changeTask(state, { rules: rulesFromFile(problem.id, intent.text) }, problems),
        'rules-opened',
      );
    }
    case 'text':
      return edited(state, editAssignment(state, withInput(assignment, intent.text, intent.file, problems)));
    case 'showInput':
      return { state, kind: 'display' };
    case 'assignment':
      return edited(state, editAssignment(state, intent.changes));
    case 'ownProblem':
      return edited(state, editAssignment(state, { own: { ...assignment.own, ...intent.changes } }));
    case 'class':
      return edited(state, [...keep(withBatch(state, {})), ...keepClass(state, intent.changes)]);
    case 'chooseClass':
      return chooseClass(state, intent.classId);
    case 'anotherClass':
      return { state: toClass(state, undefined), kind: 'navigate' };
    case 'useTodaysList':
      return edited(
        state,
        documents.edit(RESULTS, marksId(state), (results) => ({ ...results, roster: classAt(state).roster })),
      );
    case 'clearHandIns':
      return clearHandIns(state);
    case 'chooseFiles': {
      const chosen = editHandIns(state, (files) =>
        withChanges(
          files,
          intent.choices.filter(([path]) => files[path]),
        ),
      );
      return edited(state, [...chosen, ...keep(withBatch(state, redelivered()))]);
    }
    case 'mark':
      return edited(
        state,
        documents.edit(MARKS, marksId(state), (marks) => withChanges(marks, [[intent.key, intent.changes]])),
      );
    case 'drop': {
      // A second drop may come before the first has been read.
      const drop = intent.files && { files: [...(state.drop?.files ?? []), ...intent.files] };
      return { state: { ...state, view: undefined, row: undefined, playsTo: undefined, drop }, kind: 'display' };
    }
    case 'received':
      return receive(state, intent.received, problems);
    case 'settleDrop':
      return settleDrop(state, intent.answer);
    case 'openSaved':
      return openSaved(intent.saved, problems);
  }
}
