// New input for the game on screen. Refused text is kept, beside the last good game.
import { signal } from '@preact/signals';
import { asProblem, type Problem } from '../core/errors.ts';
import { readText } from '../files/files.ts';
import type { Params, Route } from '../url/link.ts';
import { change, current } from './session.ts';

/** A text box slows the whole page down beyond this. */
export const EDITABLE = 200_000;

export interface Draft {
  text: string | undefined;
  problem?: Problem | undefined;
}

export const drafts = signal<Partial<Record<Route, Draft>>>({});

export function keepDraft(route: Route, text: string | undefined, problem?: Problem): void {
  const kept = text !== undefined && text.length <= EDITABLE ? text : drafts.peek()[route]?.text;
  drafts.value = { ...drafts.peek(), [route]: { text: kept, problem } };
}

export function dropDraft(route: Route): void {
  drafts.value = { ...drafts.peek(), [route]: undefined };
}

/** Starts the game afresh from `source`: a text, or whatever else the game makes its input of. */
export function startFrom(source: Params): Problem | undefined {
  const { scene, play } = current.peek();
  const voided = ['in', 'at', 'phase', ...(play?.game.fromInput ?? [])].map((key) => [key, undefined]);
  const problem = change({ ...Object.fromEntries(voided), ...source });
  if (!problem) dropDraft(scene.route);
  return problem;
}

/** Shows a problem beside the input. */
export function refuseInput(problem: Problem, text?: string): void {
  const { scene, play } = current.peek();
  keepDraft(scene.route, text, problem);
  if (play) change({ tab: 'input' });
}

export function submit(text: string, file?: string): void {
  // An empty `in` is a live game that has not begun; an empty text must be refused instead.
  const problem = startFrom({ in: text || '\n' });
  // A refused file must not take the place of what was being typed.
  const typing = file && drafts.peek()[current.peek().scene.route]?.text;
  if (problem) refuseInput({ ...problem, file }, typing || text);
}

export function openInput(file: File): Promise<void> {
  return readText(file).then(
    (text) => submit(text, file.name),
    (thrown) => refuseInput(asProblem(thrown)),
  );
}
