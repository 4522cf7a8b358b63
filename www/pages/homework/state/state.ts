// The Homework page: an assignment, and what is being checked against it.

import { type Params, parseNumber, printUnless, sameParams } from '../../../app/links/params.ts';
import type { CommonIntent } from '../../../app/session/intents.ts';
import type { Change, PageProps } from '../../../app/session/page.ts';
import { checkSize, type InputInfo, inputInfo, rulesFromFile } from '../../../core/core.ts';
import { refuse } from '../../../core/errors.ts';
import { type Problem, parseRules } from '../../../features/statement/problem.ts';
import { type Assignment, hasAnswers, parseAssignment, printAssignment, printSettings } from './assignment.ts';
import { type ClassIntent, changeClass, noteInput } from './changes.ts';
import type { Arriving } from './receive.ts';
import { type ClassStore, storeOf } from './store.ts';

const MODES = ['one', 'steps', 'out', 'class', 'tests'] as const;
export type Mode = (typeof MODES)[number];
const VIEWS = ['sheet', 'slips'] as const;

/** What a link holds. */
export interface HomeworkScene extends Assignment {
  mode: Mode;
  /** What fills the page in place of the tabs. */
  view: (typeof VIEWS)[number] | undefined;
  /** The row whose student is on screen, from 1. It names nobody in the history of a shared PC. */
  row: number | undefined;
  output: string | undefined;
  /** A line per step, for this case of the input. */
  log: string | undefined;
  case: number;
}

export interface HomeworkState extends HomeworkScene {
  read: InputInfo;
  store: ClassStore;
  /** Files that have been dropped but not yet read. */
  arriving: Arriving[] | undefined;
}

export type HomeworkIntent =
  | { type: 'game'; id: string }
  | { type: 'rules'; link: string }
  | { type: 'options'; options: Partial<Omit<HomeworkScene, 'problem' | 'rules' | 'input' | 'view' | 'row'>> }
  | { type: 'show'; view?: HomeworkScene['view']; row?: number }
  /** Without files, it cancels the drop that is being read. */
  | { type: 'drop'; files?: Arriving[] }
  | ClassIntent;

export type HomeworkProps = PageProps<HomeworkState, HomeworkIntent>;

export function modesOf({ answer, hasStatement, tests }: Problem): Mode[] {
  const isOffered = { one: answer, steps: answer?.log, out: hasStatement, class: true, tests: tests.from === 'core' };
  return MODES.filter((mode) => isOffered[mode]);
}

/** Whether it is about a class, and not about one answer or a test set. */
export const isForClass = ({ mode, view }: HomeworkScene): boolean =>
  (mode === 'class' || mode === 'out') && view !== 'sheet';

function readInput(scene: HomeworkScene): InputInfo {
  const { rules, input } = scene;
  // Under a variant the sample may not be valid, which is no fault of a link that has no input.
  const isRead = input !== undefined && hasAnswers(scene);
  return isRead ? inputInfo(scene.problem.id, rules, input) : { notes: [], cases: 1 };
}

/** Throws if the input is refused. A mode or a case that the problem lacks falls back to the default. */
function withScene(scene: HomeworkScene, previous: HomeworkState | undefined): HomeworkState {
  const isRead =
    previous?.problem === scene.problem && previous?.rules === scene.rules && previous.input === scene.input;
  const read = isRead ? previous.read : readInput(scene);
  const modes = modesOf(scene.problem);
  const mode = [scene.mode, 'one', 'tests'].find((name) => modes.some((offered) => offered === name)) ?? 'class';
  const kept = { read, store: storeOf(scene.problem.id), arriving: previous?.arriving };
  return { ...scene, ...kept, mode: mode as Mode, case: scene.case > read.cases ? 1 : scene.case };
}

/**
 * The class as it was left: for a link that sets nothing, since on the sample it would all be marked wrong, and on
 * coming `from` another tab, where some other input may have been tried.
 */
function restoreSavedAssignment(state: HomeworkState, problems: Problem[], from = state): HomeworkState {
  const { decisions, files } = state.store;
  const { params } = decisions.peek();
  const isReturning = !isForClass(from) && files.peek()?.length !== 0;
  if (!isForClass(state) || !params.game || !(isReturning || sameParams(printSettings(state), {}))) return state;
  return withScene({ ...state, ...parseAssignment(params, problems) }, state);
}

export function openHomework(params: Params, problems: Problem[], previous?: HomeworkState): HomeworkState {
  const assignment = parseAssignment(params, problems);
  const scene = {
    ...assignment,
    mode: MODES.find((mode) => mode === params.mode) ?? 'one',
    view: VIEWS.find((view) => view === params.view && (assignment.problem.hasStatement || view === 'slips')),
    row: parseNumber(params, 'row', 1, 2 ** 31),
    output: params.out,
    log: params.log,
    case: parseNumber(params, 'case', 1, 2 ** 31) ?? 1,
  };
  return restoreSavedAssignment(withScene(scene, previous), problems);
}

export function printHomework(scene: HomeworkScene, problems: Problem[]): Params {
  return {
    game: printUnless(scene.problem.id, problems[0]?.id ?? ''),
    ...printSettings(scene),
    mode: printUnless(scene.mode, 'one'),
    view: scene.view,
    row: scene.row?.toString(),
    out: scene.output,
    log: scene.log,
    case: printUnless(scene.case, 1),
  };
}

function withText(name: string, text: string): Partial<HomeworkScene> {
  if (name === 'in') return { input: text };
  checkSize(new Blob([text]).size, true);
  return name === 'log' ? { log: text } : { output: text, mode: 'one' };
}

/** The class keeps the assignment that it is marked by. */
function keep(state: HomeworkState): HomeworkState {
  const params = printAssignment(state);
  const kept = { game: params.game, ...state.store.decisions.peek().params };
  if (isForClass(state) && !sameParams(params, kept)) state.store.decide({ params });
  return state;
}

function withAssignmentOf(
  { problem, rules, input, strict, seed, cases, title, note }: Assignment,
  now: HomeworkState,
): HomeworkState {
  return keep(withScene({ ...now, problem, rules, input, strict, seed, cases, title, note }, now));
}

function updateClass(state: HomeworkState, intent: ClassIntent, problems: Problem[]): Change<HomeworkState> {
  const reopen = (params: Params) => withScene({ ...state, ...parseAssignment(params, problems) }, state);
  const { params, notice, undo, hasHandIns } = changeClass(state, intent, reopen);
  const mode = isForClass(state) && !hasHandIns ? state.mode : 'class';
  const next = withScene({ ...(params ? reopen(params) : state), mode, view: undefined }, state);
  const revert = (now: HomeworkState) => {
    undo();
    return withAssignmentOf(state, now);
  };
  return { state: keep({ ...next, arriving: undefined }), kind: 'edit', notice, revert };
}

/** Throws if the intent is refused. */
export function updateHomework(
  state: HomeworkState,
  intent: HomeworkIntent | CommonIntent,
  problems: Problem[],
): Change<HomeworkState> | undefined {
  const changed = (changes: Partial<HomeworkScene>) => withScene({ ...state, ...changes }, state);
  const edit = (changes: Partial<HomeworkScene>): Change<HomeworkState> => ({
    state: keep(changed(changes)),
    kind: 'edit',
    // Undoing may lead to a link that sets nothing.
    revert: isForClass(state) ? (now) => withAssignmentOf(state, now) : undefined,
  });
  switch (intent.type) {
    case 'game': {
      const next = openHomework({ game: intent.id, mode: state.mode }, problems, state);
      return { state: next, kind: 'edit', replaces: ['in', 'out', 'log'] };
    }
    case 'rules':
      return edit({ rules: parseRules(state.problem, { rules: intent.link }) });
    case 'rulesFile':
      if (!state.problem.hasRules) refuse('rules-elsewhere');
      return { ...edit({ rules: rulesFromFile(state.problem.id, intent.text) }), notice: 'rules-opened' };
    case 'text': {
      const change = edit(withText(intent.name, intent.text));
      if (intent.file && intent.name === 'in') noteInput(state.store, { path: intent.file, text: intent.text });
      return change;
    }
    case 'options': {
      if (intent.options.mode)
        return { state: keep(restoreSavedAssignment(changed(intent.options), problems, state)), kind: 'display' };
      // Marking needs the seed, so dropping it can be undone.
      const dropsSeed = 'seed' in intent.options && intent.options.seed === undefined;
      return { ...edit(intent.options), kind: dropsSeed ? 'edit' : 'display' };
    }
    case 'show':
      return { state: changed({ view: intent.view, row: intent.row }), kind: 'navigate' };
    case 'drop': {
      const mode = state.mode === 'out' ? 'out' : 'class';
      const next = keep(restoreSavedAssignment(changed({ mode, view: undefined, row: undefined }), problems, state));
      // A second drop may come before the first has been read.
      const arriving = intent.files && [...(state.arriving ?? []), ...intent.files];
      return { state: { ...next, arriving }, kind: 'display' };
    }
    case 'showInput':
      return { state, kind: 'display' };
    default:
      return updateClass(state, intent, problems);
  }
}
