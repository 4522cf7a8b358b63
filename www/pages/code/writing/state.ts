// What any page on which a program is written holds. The program is not in its link, which should not change at each key.
import { type Params, parseChoice } from '../../../app/links/params.ts';
import type { Change, PageProps } from '../../../app/session/page.ts';
import type { Task } from '../../../features/statement/task.ts';
import type { Stepper } from '../../../features/stepping/stepper.ts';
import { isTooLong, type ProgramText, TOO_LONG } from '../../../runners/base/source.ts';
import { LANGUAGE_IDS } from '../../../runners/languages.ts';
import { locale } from '../../../ui/i18n/language.ts';
import { editorPack } from './editorPack.ts';
import { MyPrograms, type OpenedProgram } from './myPrograms.ts';

export interface Writing extends Task {
  programs: MyPrograms;
  stepper: Stepper;
  /** A program that a link has brought, until the view has dealt with it. */
  arrived?: ProgramText | undefined;
}

export type WritingIntent = { type: 'replace'; program: OpenedProgram } | { type: 'forgetArrival' };

export type WritingProps = Pick<PageProps<Writing, WritingIntent>, 'state' | 'send'>;

function arrivalOf(params: Params): ProgramText | undefined {
  const { source: text } = params;
  if (text !== undefined && isTooLong(text)) throw TOO_LONG;
  return text === undefined ? undefined : { language: parseChoice(params, 'language', LANGUAGE_IDS), text };
}

export function openWriting(task: Task, stepper: Stepper, params: Params): Writing {
  const { id, own } = task.problem;
  return { ...task, stepper, programs: new MyPrograms(own ? `${id}/${own.id}` : id), arrived: arrivalOf(params) };
}

/** What is in the editor. */
export function programOf({ problem, programs }: Writing): ProgramText {
  const [{ language }, pack] = [programs, editorPack.value];
  const starter = () => (typeof pack === 'object' ? pack.starter(problem.id, language, locale.value) : '');
  return { language, text: programs.textIn(language) ?? starter() };
}

/** A starter that needs less of the language than the usual one, if the problem has it. */
export function plainStarterOf({ problem, programs: { language } }: Writing): ProgramText | undefined {
  const pack = editorPack.value;
  const text = typeof pack === 'object' ? pack.plainStarter(problem.id, language, locale.value) : undefined;
  return text === undefined ? undefined : { language, text };
}

/** The program, for Share's link. An untouched starter is left out, since it would only replace the reader's own work. */
export function sharedProgram({ programs }: Writing): Params {
  const source = programs.textIn(programs.language);
  return source ? { language: programs.language, source } : {};
}

/** `results` are of the program in the editor, and go when another takes its place. */
export function updateWriting<State extends Writing>(
  state: State,
  intent: WritingIntent,
  results: { clear(): void },
): Change<State> {
  if (intent.type === 'forgetArrival') return { state: { ...state, arrived: undefined }, kind: 'display' };
  const { program } = intent;
  if (isTooLong(program.text)) throw TOO_LONG;
  const old = state.programs.textIn(program.language);
  const revert = state.programs.replace(program);
  results.clear();
  state.stepper.close();
  const isLost = !!old?.trim() && old !== state.programs.textIn(program.language);
  return { state, kind: 'edit', notice: isLost ? 'code-replaced' : undefined, revert };
}
