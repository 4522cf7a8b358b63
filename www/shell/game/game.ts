// What a game or a page gives the shell. The shell does the rest, once for all of them.
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Note, Quiz } from '../core/core.ts';
import type { Label } from '../i18n/language.ts';
import type { Params, Route } from '../url/link.ts';

/** What the core made of a link. */
export interface Model {
  core: { free(): void; quiz(ask: string, at: number): Quiz };
  /** The last place on the timeline. */
  length: number;
  /** The rows of the log, if the timeline is showing something else. */
  logLength?: number;
  /** Where the timeline stands if the link does not say. */
  start: number;
  /** Notable steps, rising. */
  marks: Uint32Array;
  notes: Note[];
  /** Roughly how many characters the input has as text. */
  inputSize: number;
  /** Parameters that the core has completed, such as the computer's replies. */
  completed?: Params;
  /** For a game with a text to hand in. */
  answer?: string;
  ghostAnswer?: string | undefined;
  partsAt?: number | undefined;
}

/** One moment of a game, to be drawn. */
export interface View<M = Model> {
  model: M;
  params: Params;
  at: number;
  /** How far step `at` has played out, from 0 to 1. */
  progress: ReadonlySignal<number>;
  /** Nothing may give away what comes after `at`. */
  concealed: boolean;
  /** In a lesson or on paper, where it takes no moves. */
  still?: boolean;
  /** On a worksheet, where the step before may be the answer to another question. */
  printed?: boolean;
}

export interface Example {
  name: Label;
  params: Params;
}

export interface Shortcut {
  keys: string[];
  label: Label;
  run(key: string): void;
}

export interface Game<M extends Model = Model> {
  id: 'duel' | 'iq' | 'zombies';
  examples: Example[];
  /** What a lesson can ask about this game. */
  asks: string[];
  /** The parameters that a new input makes void. */
  fromInput: string[];
  log: { headings: Label[]; row(model: M, step: number): string[] };

  /** Throws a problem if the parameters are bad. `previous` may lend its core. */
  open(params: Params, previous?: M): M;
  /** The input as text, even if the link made it some other way. */
  input(model: M, params: Params): string;
  /** Milliseconds that a step takes to play at normal speed. */
  pace(model: M, step: number): number;
  position(view: View<M>): string;
  sentence(view: View<M>): string;
  shortcuts?(view: View<M>): Shortcut[];
  /** What predict-first mode asks next. */
  nextAsk?(model: M, at: number): string;
  /** The input made to fit new rules, if it does not. */
  refit?(model: M, rules: string): string | undefined;

  Stage(view: View<M>): ComponentChildren;
  /** Under the stage. */
  Lower?(view: View<M>): ComponentChildren;
  /** Above the side panel, in place of the answer. */
  Scores?(view: View<M>): ComponentChildren;
  /** The facts needed to answer a lesson's question. */
  Brief(view: View<M>): ComponentChildren;
  Why(view: View<M>): ComponentChildren;
  /** Ways to set a case up other than text. */
  Input(view: View<M>): ComponentChildren;
  Rules(view: View<M>): ComponentChildren;
  Explore(view: View<M>): ComponentChildren;
}

/** A file with its path inside whatever was dropped. */
export interface Dropped {
  path: string;
  file: File;
}

export interface Page {
  id: Route;
  /** Throws a problem if the parameters are bad. */
  check(params: Params): void;
  View(props: { params: Params }): ComponentChildren;
  /** Takes files, if it has a use of its own for them. */
  receive?(files: Dropped[]): Promise<void>;
}
