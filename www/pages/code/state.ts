// The state of Code for a problem that has a judge.

import { fromHash } from '../../app/links/link.ts';
import { type Params, parseFlag, parseNumber, printFlag, printUnless } from '../../app/links/params.ts';
import type { CommonIntent, RulesIntent, Send } from '../../app/session/intents.ts';
import type { Change, PageProps } from '../../app/session/page.ts';
import { savedLinks } from '../../app/storage/studentsPage.ts';
import { type CustomProblem, checkSize, samplesProblem } from '../../core/core.ts';
import { isStudentsPackage } from '../../core/embedded.ts';
import { gameInfo } from '../../core/games.ts';
import type { Problem } from '../../features/statement/problem.ts';
import { hasAnswers, parseTask, printTask, readInput, type Task, underRules } from '../../features/statement/task.ts';
import type { Stepper } from '../../features/stepping/stepper.ts';
import { studentNumber } from '../../features/student/student.ts';
import type { Source } from '../../runners/base/source.ts';
import { hasMessage } from '../../ui/i18n/language.ts';
import type { JudgeClient, Submission } from './judgeClient.ts';
import {
  openWriting,
  plainStarterOf,
  programOf,
  updateWriting,
  type Writing,
  type WritingIntent,
} from './writing/state.ts';

export const TABS = ['check', 'own', 'hand', 'problem', 'solution'] as const;
/** What a pasted output is for: the judge's inputs one after another, or the task's own. */
export const PASTED_FOR = ['checks', 'input'] as const;

/** What there is to do after a pass: break wrong programs, or solve the problem's harder version. */
const CHALLENGES = ['break', 'harder'] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** What lasts for as long as the page is loaded. */
interface Workspace {
  judgeClient: JudgeClient;
  stepper: Stepper;
}

/** One rung that a lesson asks for, in its words. */
export interface LessonTask {
  rung: string;
  text: string;
}

export interface CodeState extends Workspace, Writing {
  /** On a teacher's own problem, what a program is judged by. */
  samples: CustomProblem | undefined;
  tab: (typeof TABS)[number];
  exact: boolean;
  lessonTask: LessonTask | undefined;
  /** The one that the link asks for. `challengeOf` says whether it is on. */
  challenge: Challenge | undefined;
  pastedFor: (typeof PASTED_FOR)[number];
  /** What a program printed for the task's input. A link may say that it is a log, of one case. */
  output: string | undefined;
  isLog: boolean;
  case: number;
}

export type CodeIntent =
  | {
      type: 'options';
      options: Partial<Pick<CodeState, 'tab' | 'exact' | 'lessonTask' | 'pastedFor' | 'case'>>;
    }
  | WritingIntent
  | { type: 'challenge'; challenge: Challenge | undefined }
  | RulesIntent;

export type CodeProps = PageProps<CodeState, CodeIntent>;

export interface PanelProps extends CodeProps {
  tryInput(input: string): void;
  /** Runs the program on the tests, or on `input`. Resolves to the result, unless something has overtaken it. */
  run(input?: string): Promise<Submission | undefined>;
  goTo(line: number): void;
}

/** What is in the editor, as the judge builds it. */
export function sourceOf(state: CodeState): Source {
  return { ...programOf(state), game: state.problem.id, usesNamedFiles: !!state.samples?.marking.fileNames.input };
}

/** The challenges that are open to the student. They are written for the problem's own rules. */
export function challengesOf({ problem, rules, programs }: CodeState): Challenge[] {
  if (!problem.stage || rules || !programs.hasDone('passed')) return [];
  const { wrongPrograms, hasHarder } = gameInfo(problem.id);
  return CHALLENGES.filter((name) => (name === 'break' ? wrongPrograms.length > 0 && !isStudentsPackage : hasHarder));
}

export const challengeOf = (state: CodeState): Challenge | undefined =>
  challengesOf(state).find((name) => name === state.challenge);

/** A starter has nothing in it to suspect: what it lacks is still to be written. */
export function isUntouchedStarter(state: CodeState): boolean {
  const { programs } = state;
  return [undefined, plainStarterOf(state)?.text].includes(programs.textIn(programs.language));
}

/** In a students' package, the teacher's choice holds however Code was reached. */
export function showsLastHint({ hidesLastHint }: CodeState): boolean {
  return !hidesLastHint && !savedLinks().some((address) => parseFlag(fromHash(address).params, 'nolasthint'));
}

/** What was in the box can be brought back by Undo. */
export function setCustomInput(send: Send<CodeIntent>, text: string): void {
  send({ type: 'discardDraft', name: 'own' });
  send({ type: 'draft', name: 'own', draft: { text } });
  send({ type: 'options', options: { tab: 'own' } });
}

function lessonTaskOf({ rung, task = '' }: Params): LessonTask | undefined {
  if (!rung || !hasMessage(`topic-${rung}`)) return undefined;
  return { rung, text: task };
}

function samplesOf({ own, tests }: Problem, previous: CodeState | undefined): CustomProblem | undefined {
  if (tests.from === 'core') return undefined;
  const isSame = JSON.stringify(own) === JSON.stringify(previous?.problem.own);
  return (isSame && previous?.samples) || samplesProblem(own?.samples ?? [], own?.judging ?? {});
}

function usualPastedFor(state: Task & Pick<CodeState, 'output'>): CodeState['pastedFor'] {
  return hasAnswers(state) && (state.input ?? state.seed ?? state.output) !== undefined ? 'input' : 'checks';
}

/** A student's output stays out of the address, or Back would show it to the next one at a shared computer. */
const isOutputPrivate = (): boolean => isStudentsPackage || !!studentNumber.peek();

export function openCode(workspace: Workspace, of: Problem, params: Params, previous?: CodeState): CodeState {
  const task = parseTask(params, of);
  const linked = hasAnswers(task) ? (params.out ?? params.log) : undefined;
  const chosen = hasAnswers(task) ? PASTED_FOR.find((name) => name === params.for) : undefined;
  readInput(task);
  return {
    ...workspace,
    ...openWriting(task, workspace.stepper, params),
    samples: samplesOf(task.problem, previous),
    tab: TABS.find((name) => name === params.tab) ?? (linked === undefined ? 'check' : 'hand'),
    exact: parseFlag(params, 'exact'),
    lessonTask: lessonTaskOf(params),
    challenge: CHALLENGES.find((name) => name === params.challenge),
    pastedFor: chosen ?? usualPastedFor({ ...task, output: linked }),
    output: linked ?? (isOutputPrivate() ? previous?.output : undefined),
    isLog: params.out === undefined && params.log !== undefined,
    case: parseNumber(params, 'case', 1, 2 ** 31) ?? 1,
  };
}

export function printCode(state: CodeState, hidesOutput = isOutputPrivate()): Params {
  const { tab, exact, pastedFor, isLog } = state;
  const output = hidesOutput ? undefined : state.output;
  return {
    ...printTask(state),
    tab: output === undefined ? printUnless(tab, 'check') : tab,
    exact: printFlag(exact),
    rung: state.lessonTask?.rung,
    task: state.lessonTask?.text,
    challenge: state.challenge,
    for: printUnless(pastedFor, usualPastedFor({ ...state, output })),
    [isLog ? 'log' : 'out']: output,
    case: printUnless(state.case, 1),
  };
}

function withText(state: CodeState, name: string, text: string): CodeState {
  if (name === 'in') {
    readInput({ ...state, input: text });
    return { ...state, input: text, case: 1 };
  }
  checkSize(new Blob([text]).size, true);
  return { ...state, output: text, isLog: false };
}

export function updateCode(state: CodeState, intent: CodeIntent | CommonIntent): Change<CodeState> | undefined {
  switch (intent.type) {
    case 'rules':
      return { state: underRules(state, intent.link), kind: 'edit' };
    case 'challenge':
      return { state: { ...state, challenge: intent.challenge }, kind: 'navigate' };
    case 'options':
      return { state: { ...state, ...intent.options }, kind: 'display' };
    case 'replace':
    case 'forgetArrival':
      return updateWriting(state, intent, state.judgeClient);
    case 'text':
      return { state: withText(state, intent.name, intent.text), kind: 'edit' };
    case 'showInput':
      return state.tab === 'hand' && state.pastedFor === 'input' ? { state, kind: 'display' } : undefined;
  }
}
