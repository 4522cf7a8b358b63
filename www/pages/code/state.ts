// The Code page's state. The program is not in it, since the address should not change at each key.

import { type Params, parseChoice, parseFlag, printFlag, printUnless } from '../../app/links/params.ts';
import type { CommonIntent, Send } from '../../app/session/intents.ts';
import type { Change, PageProps } from '../../app/session/page.ts';
import { refuse } from '../../core/errors.ts';
import { type Problem, parseRules } from '../../features/statement/problem.ts';
import type { Stepper } from '../../features/stepping/stepper.ts';
import type { Source } from '../../runners/base/source.ts';
import { isTooLong, type ProgramText, TOO_LONG } from '../../runners/base/source.ts';
import { LANGUAGE_IDS } from '../../runners/languages.ts';
import { locale } from '../../ui/i18n/language.ts';
import { editorPack } from './editorPack.ts';
import type { JudgeClient } from './judgeClient.ts';
import type { MyPrograms } from './myPrograms.ts';

export const TABS = ['check', 'own', 'hand', 'problem', 'solution'] as const;

/** What lasts for as long as the page is loaded. */
interface Workspace {
  problem: Problem;
  programs: MyPrograms;
  judgeClient: JudgeClient;
  stepper: Stepper;
}

export interface CodeState extends Workspace {
  tab: (typeof TABS)[number];
  exact: boolean;
  /** The teacher's rules, as a link holds them. */
  rules: string;
  /** What a link has brought, until the view has dealt with it: a program, or an output for Homework. */
  arrived?: { program: ProgramText } | { homework: Params } | undefined;
}

export type CodeIntent =
  | { type: 'options'; options: Partial<Pick<CodeState, 'tab' | 'exact' | 'arrived'>> }
  | { type: 'replace'; program: ProgramText };

export type CodeProps = PageProps<CodeState, CodeIntent>;

export interface PanelProps extends CodeProps {
  tryInput(input: string): void;
  /** Runs the program on the tests, or on `input`. */
  run(input?: string): void;
  goTo(line: number): void;
}

/** What is in the editor. */
export function sourceOf({ problem, programs }: Workspace): Source {
  const [language, pack] = [programs.language.value, editorPack.value];
  const starter = () => (typeof pack === 'object' ? pack.starter(problem.id, language, locale.value) : '');
  return { game: problem.id, language, text: programs.drafts.value[language] ?? starter() };
}

/** What was in the box can be brought back by Undo. */
export function setCustomInput(send: Send<CodeIntent>, text: string): void {
  send({ type: 'discardDraft', name: 'own' });
  send({ type: 'draft', name: 'own', draft: { text } });
  send({ type: 'options', options: { tab: 'own' } });
}

function arrivalOf({ id, answer }: Problem, params: Params): CodeState['arrived'] {
  const { source: text, out, log } = params;
  if (text !== undefined) {
    if (isTooLong(text)) throw TOO_LONG;
    return { program: { language: parseChoice(params, 'language', LANGUAGE_IDS), text } };
  }
  if ((out ?? log) === undefined || !answer) return undefined;
  return { homework: { game: id, rules: params.rules, out, log, mode: out === undefined ? 'steps' : undefined } };
}

export function openCode(workspace: Workspace, params: Params): CodeState {
  const tab = TABS.find((name) => name === params.tab) ?? 'check';
  const { problem } = workspace;
  const rules = parseRules(problem, params);
  return { ...workspace, tab, rules, exact: parseFlag(params, 'exact'), arrived: arrivalOf(problem, params) };
}

export function printCode({ tab, exact, rules }: CodeState): Params {
  return { tab: printUnless(tab, 'check'), exact: printFlag(exact), rules: printUnless(rules, '') };
}

export function updateCode(state: CodeState, intent: CodeIntent | CommonIntent): Change<CodeState> | undefined {
  if (intent.type === 'rulesFile') refuse('rules-elsewhere');
  if (intent.type === 'options') return { state: { ...state, ...intent.options }, kind: 'display' };
  if (intent.type !== 'replace') return undefined;
  const { language, text } = intent.program;
  if (isTooLong(text)) throw TOO_LONG;
  const old = state.programs.drafts.peek()[language];
  const undo = state.programs.replace(intent.program);
  state.judgeClient.clear();
  state.stepper.close();
  const isLost = !!old?.trim() && old !== state.programs.drafts.peek()[language];
  return {
    state,
    kind: 'edit',
    notice: isLost ? 'code-replaced' : undefined,
    revert(now) {
      undo();
      return now;
    },
  };
}
